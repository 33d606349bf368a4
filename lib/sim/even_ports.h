/* shortcuts.even_ports: each uop takes the port that has been given the fewest so far. */
#ifndef PSI_SIM_EVEN_PORTS_H
#define PSI_SIM_EVEN_PORTS_H

#include "sim/machine.h"

/* Narrows each step of the coming iteration to one port. The choice does not depend on timing. */
void psi_spread_evenly(psi_machine *m, const psi_sim_work *work);

#endif

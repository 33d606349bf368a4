/* Move elimination with a limited number of slots. A slot is busy while registers share a value
 * (Abel and Reineke, "uiCA", section 3.2). */
#ifndef PSI_SIM_MOVES_H
#define PSI_SIM_MOVES_H

#include "sim/machine.h"

/* Notes the registers that an op overwrites. For a move, returns whether it is eliminated. */
bool psi_rename_move(psi_machine *m, const psi_sim_op *op, bool is_move, bool is_vector);

#endif

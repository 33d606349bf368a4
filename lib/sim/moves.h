/* Move elimination with a limited number of slots. A slot is busy while registers share a value
 * (Abel and Reineke, "uiCA", ICS 2022). */
#ifndef PSI_SIM_MOVES_H
#define PSI_SIM_MOVES_H

#include "sim/machine.h"

/* Notes that registers are overwritten, which may free their slots. */
void psi_overwrite_shared(psi_machine *m, uint64_t written);

/* Returns whether the move gets a slot. */
bool psi_eliminate_move(psi_machine *m, const psi_sim_op *op);

#endif

/* The likely length of an instruction that has no bytes yet. */
#ifndef PSI_BLOCK_LENGTH_H
#define PSI_BLOCK_LENGTH_H

#include "block/block.h"

/* Sets the length if it is 0, and in any case the opcode's offset and whether a prefix changes the
 * length. */
void psi_estimate_length(psi_insn *insn);

#endif

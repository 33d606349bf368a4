/* The likely length of an instruction that has no bytes yet. */
#ifndef PSI_BLOCK_LENGTH_H
#define PSI_BLOCK_LENGTH_H

#include "block/block.h"

/* Sets the length, the opcode's offset and the flags that follow from them. */
void psi_estimate_length(psi_insn *insn);

#endif

/* Which loads read which stores, and what each access costs the cache. */
#ifndef PSI_LOWER_ADDRESSES_H
#define PSI_LOWER_ADDRESSES_H

#include "lower/lowered.h"

void psi_addresses_plan(psi_lowered *code, psi_arena *arena);

/* Sets each op's feeder and its other memory fields. */
void psi_trace_addresses(psi_lowered *code);

#endif

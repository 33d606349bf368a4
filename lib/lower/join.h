/* Closing the graph into a loop, once the last writer of each location is known. */
#ifndef PSI_LOWER_JOIN_H
#define PSI_LOWER_JOIN_H

#include "lower/lowered.h"

/* Points each edge from outside the pass at the previous iteration, or drops it. Also finds the
 * loads whose address comes from another load. */
void psi_join_edges(psi_lowered *code, const psi_edge *end, bool has_moves);

#endif

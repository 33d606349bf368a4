/* The innermost loops of a flow graph, and one path round each. */
#ifndef PSI_LOOPS_INNERMOST_H
#define PSI_LOOPS_INNERMOST_H

#include "loops/flow_graph.h"

/* Sets `starts_loop` and `choice` in the nodes, in linear time. `scratch` is an array of bytes.
 * False if out of memory. */
bool psi_choose_paths(const ps_allocator *allocator, psi_flow_graph *graph, psi_array *scratch);

#endif

/* The basic blocks of some code, and the direct jumps between them. */
#ifndef PSI_LOOPS_FLOW_GRAPH_H
#define PSI_LOOPS_FLOW_GRAPH_H

#include <portsim/loops.h>

#include "base/memory.h"

enum {
    PSI_EDGE_FALL = 0,
    PSI_EDGE_TAKEN = 1
};

typedef struct psi_node {
    uint32_t start, end;
    uint32_t last;    /* where its last instruction starts */
    uint32_t next[2]; /* by PSI_EDGE_*; PS_NO_INDEX if control leaves the code or stops */
    bool has_call, is_conditional;

    /* Set by psi_choose_paths. */
    bool starts_loop; /* the lowest node on the path round an innermost loop */
    uint8_t choice;   /* the edge that such a path follows */
} psi_node;

typedef struct psi_flow_graph {
    psi_array nodes;   /* psi_node, in order of address */
    psi_array bytes;   /* scratch: what is known of each byte */
    psi_array pending; /* scratch: offsets yet to be walked */
    uint32_t code_size, bad_bytes;
} psi_flow_graph;

/* False if out of memory. */
bool psi_flow_graph_build(const ps_allocator *allocator, psi_flow_graph *graph, const uint8_t *code,
                          uint32_t n, const ps_loops_opts *opts);
void psi_flow_graph_free(const ps_allocator *allocator, psi_flow_graph *graph);

#endif

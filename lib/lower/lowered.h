/* A block as one CPU sees it: uops, and a graph of the values that they pass on. Both engines
 * start from this. */
#ifndef PSI_LOWER_LOWERED_H
#define PSI_LOWER_LOWERED_H

#include <portsim/result.h>

#include "base/arena.h"
#include "base/compiler.h"
#include "block/block.h"
#include "model/uarch.h"

/* Latencies are in half cycles, because store forwarding varies between two whole numbers. */
enum {
    PSI_HALVES = 2,
    PSI_MAX_DISTANCE = 15
};

/* An op's flags are the public PS_INSN_* bits and these. */
enum {
    PSI_OP_PUBLIC = (1 << 20) - 1,
    PSI_OP_DECODED = 1 << 20,       /* comes through the decoders */
    PSI_OP_FIRST_DECODER = 1 << 21, /* starts a decode group */
    PSI_OP_NOT_LAST_DECODER = 1 << 22,
    PSI_OP_SEVERAL_UOPS = 1 << 23,   /* from the decoders */
    PSI_OP_ENDS_FETCH = 1 << 24,     /* nothing after it is fetched in the same cycle */
    PSI_OP_MOVE = 1 << 25,           /* eliminated if the renamer has a slot free */
    PSI_OP_FOLDED = 1 << 26,         /* its constant is added at rename */
    PSI_OP_MERGES_ALONE = 1 << 27,   /* its merge uop issues in a cycle of its own */
    PSI_OP_RENAMED_LOAD = 1 << 28,   /* gets a store's register at rename */
    PSI_OP_DEPENDENT_LOAD = 1 << 29, /* its address comes from a load */
    PSI_OP_DRAINS_STORES = 1 << 30,  /* its load waits for earlier stores to commit */
    PSI_OP_FED = PS_INSN_FORWARDED | PS_INSN_FORWARD_FAILS | PSI_OP_RENAMED_LOAD
};

/* One instruction. */
typedef struct psi_op {
    const psi_timing *timing;
    uint32_t flags;
    uint32_t first_group, first_node; /* the next op's are the ends */
    uint32_t insn_flags; /* copied, so that most passes need not read the instruction */
    uint32_t store_node;
    uint32_t issue_needs;          /* what it takes of a psi_issue_group */
    uint32_t feeder;               /* the store whose bytes its load needs */
    uint16_t slots;                /* at issue, with helper uops; 0 for a fused branch */
    uint8_t length, opcode_offset; /* likewise copied */
    uint8_t feeder_distance;       /* in iterations */
    uint8_t commit;                /* half cycles for which its store holds the cache */
    uint8_t decoders_left;         /* with PSI_OP_FIRST_DECODER */

    uint8_t load_lanes;  /* how many loads like its own the cache serves a cycle; 0 for any */
    uint8_t load_cycles; /* for which its load holds the port's data path */
} psi_op;

typedef enum psi_node_kind {
    PSI_NODE_COMPUTE,
    PSI_NODE_LOAD,
    PSI_NODE_STORE_ADDRESS,
    PSI_NODE_STORE_DATA,
    PSI_NODE_HELPER /* a stack sync or a merge */
} psi_node_kind;

enum {
    PSI_FROM_LOAD = 1 << 0,      /* depends on a load of this iteration */
    PSI_FROM_LOAD_ALONE = 1 << 1 /* a general register, as it was loaded */
};

/* A value. Outputs of one instruction that arrive together share a node. */
typedef struct psi_node {
    uint32_t insn;
    uint16_t latency; /* from the start of its first uop */
    uint8_t kind;     /* psi_node_kind */
    uint8_t origin;   /* PSI_FROM_* */
} psi_node;

enum {
    PSI_EDGE_MAY_CHASE = 1 << 7
};

typedef struct psi_edge {
    uint32_t from, to; /* nodes; with no distance, from < to */
    uint32_t location; /* PSI_LOC_NONE inside an instruction and through memory */
    uint16_t latency;
    uint8_t distance;
    uint8_t flags; /* PS_EDGE_* */
} psi_edge;

/* Like uops, which make `node`. */
typedef struct psi_uops {
    uint32_t ports;
    uint32_t node;
    uint16_t count;
    uint8_t role;  /* PS_UOP_* */
    bool is_spare; /* runs only if its move is not eliminated */
} psi_uops;

/* Where one access falls, for made-up register values. Equal numbers prove equal addresses. */
typedef struct psi_place {
    uint64_t address;
    int64_t stride; /* from one iteration to the next */
} psi_place;

typedef struct psi_store_record psi_store_record;

/* Changes to pretend, so that advice can give their gain. */
enum {
    PSI_WITHOUT_FALSE_DEPENDENCIES = 1 << 0,
    PSI_WITHOUT_FORWARDING_DELAY = 1 << 1,
    PSI_WITHOUT_FAILED_FORWARDING = 1 << 2,
    PSI_WITHOUT_UNLAMINATION = 1 << 3,
    PSI_WITHOUT_PREFIX_STALLS = 1 << 4
};

typedef struct psi_lowered {
    const ps_uarch *cpu;
    const ps_block *block;
    const psi_insn *insns;
    uint32_t count;
    uint32_t mode; /* never AUTO */
    uint32_t load_latency;
    uint32_t without; /* PSI_WITHOUT_* */
    uint32_t padding; /* bytes to pretend before the block */

    psi_op *ops; /* count + 1 */
    psi_uops *groups;
    psi_node *nodes;
    psi_edge *edges;  /* in the order of `to` */
    psi_edge *inputs; /* latency mode: edges from outside the block, `from` is as in `writer` */
    uint32_t *writer; /* by location: the node that holds it after one pass, or PSI_UNWRITTEN set */
    psi_place *loads, *stores; /* by instruction; filled if `has_places` */
    uint32_t group_count, node_count, edge_count, input_count, carried_count;

    uint32_t bytes, slots;
    uint32_t insn_flags, op_flags; /* unions over the block */
    uint32_t store_count;
    uint32_t source; /* PS_SOURCE_* */
    uint32_t copies; /* of the loop in the loop buffer */
    bool has_places, has_units;

    /* Upper limits, known before the lowering runs. */
    uint32_t location_count, most_groups, most_nodes, most_edges;
    uint64_t most_uops;

    /* Working memory of the address analysis. */
    uint64_t *values;
    psi_store_record *store_log;
    uint32_t *store_buckets;
    uint32_t bucket_count;
} psi_lowered;

#define PSI_UNWRITTEN (UINT32_C(1) << 31)

/* After the block's own locations comes, for each general register, a part renamed apart. */
enum {
    PSI_PART_LOCATIONS = 16
};

static inline uint32_t psi_register_location(const psi_lowered *code, uint32_t location)
{
    return location < code->location_count ? location : location - code->location_count;
}

static inline const psi_pipeline *psi_pipeline_of(const psi_lowered *code)
{
    return &code->cpu->pipeline;
}

/* A very long block does not stay in the cache from one pass to the next. */
static inline void psi_look_ahead(const psi_lowered *code, uint32_t index)
{
    enum {
        AHEAD = 24
    };
    if (PSI_UNLIKELY(index + AHEAD < code->count)) {
        PSI_PREFETCH(&code->insns[index + AHEAD]);
        PSI_PREFETCH(code->insns[index + AHEAD].uses);
    }
}

static inline uint64_t psi_address_of(const psi_lowered *code, uint32_t index)
{
    return code->insns[index].address + code->padding;
}

/* Whether values pass from one iteration to the next. */
static inline bool psi_carries(const psi_lowered *code)
{
    return code->mode == PS_MODE_LOOP || code->mode == PS_MODE_UNROLLED;
}

#endif

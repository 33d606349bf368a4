/* A lowered block flattened into the steps that the simulator takes in each iteration. */
#ifndef PSI_SIM_PROGRAM_H
#define PSI_SIM_PROGRAM_H

#include "sim/sim.h"

enum {
    PSI_STEP_OPENS_SLOT = 1 << 0,
    PSI_STEP_CLOSES_SLOT = 1 << 1,
    PSI_STEP_OPENS_NODE = 1 << 2,
    PSI_STEP_USUAL = 1 << 3, /* the first uop of its node, with none of PSI_STEP_UNUSUAL */
    PSI_STEP_LOADS = 1 << 4, /* its slot takes a load buffer entry */
    PSI_STEP_STORES = 1 << 5,
    PSI_STEP_PACED = 1 << 6,      /* its slot has a dependent load */
    PSI_STEP_SHARES_UOP = 1 << 7, /* a further result of the uop before */
    PSI_STEP_SPARE = 1 << 8,      /* runs only if its move is not eliminated */
    PSI_STEP_HOLDS_UNIT = 1 << 9,
    PSI_STEP_ACCESSES = 1 << 10,  /* a load that the cache may hold up */
    PSI_STEP_DETACHED = 1 << 11,  /* the value does not wait for this uop */
    PSI_STEP_CHASES = 1 << 12,    /* a load on the fast path */
    PSI_STEP_FORWARDED = 1 << 13, /* a load that waits for a store */
    PSI_STEP_SPECIAL = PSI_STEP_HOLDS_UNIT | PSI_STEP_ACCESSES,
    PSI_STEP_UNUSUAL =
        PSI_STEP_SPARE | PSI_STEP_SPECIAL | PSI_STEP_DETACHED | PSI_STEP_CHASES | PSI_STEP_FORWARDED
};

#define PSI_NO_STEP_NODE UINT32_MAX

/* One uop; or, with no ports, a value or an issue slot that needs none. */
struct psi_step {
    const psi_edge *first_edge, *end_edge;
    uint32_t *port_use; /* its group's row of psi_run.port_use */
    uint32_t ports;
    uint32_t node;
    uint32_t group;
    uint32_t flags;
    uint16_t latency; /* of the node, in cycles */
    uint16_t offset;  /* cycles after the node's first uop */
    uint8_t role;
    uint8_t hold; /* cycles for which it stays in the scheduler after it starts */
    uint8_t issue_room, issue_width; /* that its slot needs free in a cycle, and then takes */
    uint8_t entries[2];              /* that its slot needs in each scheduler */
    uint64_t waits[4];               /* summed, by PS_WAIT_* less 1 */
};

/* What the front end and the renamer need of one instruction. */
struct psi_sim_op {
    uint64_t address;
    uint64_t writes, source; /* sets of the first 64 locations, for move elimination */
    uint32_t end_step;
    uint32_t flags;      /* the op's, and those of a branch fused to it that affect fetch */
    uint16_t queued;     /* entries in the uop queue */
    uint16_t queue_room; /* entries that may be there before its last; 0 if it is not fetched */
    uint16_t microcode_cycles;
    uint8_t predecoded; /* instructions: 0, 1, or 2 for a fused pair */
    uint8_t last_byte, opcode_offset, prefix_penalty;
    bool jumps; /* the predecoder starts afresh after it */
};

/* The most entries that one slot waits for; no scheduler is smaller. */
enum {
    PSI_SLOT_ENTRIES = 4
};

static inline uint32_t psi_second_scheduler_ports(const psi_pipeline *pipeline)
{
    return pipeline->scheduler_second_size >= PSI_SLOT_ENTRIES ? pipeline->scheduler_second_ports
                                                               : 0;
}

/* Returns the number of steps. */
uint32_t psi_build_program(const psi_lowered *code, const psi_sim_work *work, uint32_t *port_use);

#endif

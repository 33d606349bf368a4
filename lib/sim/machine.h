/* The pipeline's state. All times are cycles from the start. */
#ifndef PSI_SIM_MACHINE_H
#define PSI_SIM_MACHINE_H

#include "lower/dispatch.h"
#include "lower/front_end.h"
#include "sim/program.h"

/* Ring sizes: powers of two, no smaller than the largest values in PSI_PIPELINE_FIELDS. */
enum {
    PSI_INSN_RING = 128,
    PSI_QUEUE_RING = 256,
    PSI_SLOT_RING = 1024,
    PSI_ACCESS_RING = 512,
    PSI_CYCLE_RING = 8192,
    PSI_BANK_RING = 256,
    PSI_MOVE_SLOTS = 16,
    PSI_PORT_WORDS = PSI_MAX_RESOURCES / 8
};

typedef struct psi_fetch {
    uint64_t shift; /* how far this copy of the block lies from the first */
    uint64_t window_mask;
    uint64_t window; /* that the predecoder is in */
    uint32_t predecode_cycle, predecoded_in_cycle;
    bool jumped;
    bool was_decoding;
    uint32_t cycle; /* of the decoders or the uop cache */
    psi_fetch_group group;
    uint32_t branch_halves;             /* before which no further branch is taken */
    uint32_t insns, queued;             /* totals so far, which index the rings */
    uint32_t decoded_at[PSI_INSN_RING]; /* when its entry in the predecoder's queue is free */
    uint32_t dequeued_at[PSI_QUEUE_RING];
} psi_fetch;

/* The registers that share a physical one after eliminated moves. */
typedef struct psi_move_slots {
    uint64_t sharers[PSI_MOVE_SLOTS];
    uint32_t free_at[PSI_MOVE_SLOTS];
} psi_move_slots;

/* Uops that have issued and not yet left for their port: a byte for each port. */
typedef struct psi_waiting {
    uint64_t words[PSI_PORT_WORDS];
} psi_waiting;

static inline uint32_t psi_waiting_for(const psi_waiting *waiting, uint32_t port)
{
    return (uint32_t)(waiting->words[port / 8] >> port % 8 * 8) & UINT8_MAX;
}

struct psi_machine {
    const psi_lowered *code;
    uint32_t iteration;
    uint32_t history_mask; /* iterations of values that are kept, less 1 */
    uint32_t *times;

    uint32_t clock; /* of the renamer */
    uint32_t issued_in_cycle, bound_in_cycle;
    psi_issue_group issue_group;
    uint32_t slots, loads, stores; /* totals so far, which index the rings */
    uint32_t port_words, port_mask, second_ports;
    uint32_t occupancy[2], capacity[2]; /* of the schedulers */
    psi_waiting waiting;
    psi_waiting counted;                    /* `waiting` as this cycle began */
    uint32_t rotation;                      /* the port that the last load took */
    uint32_t bindings;                      /* a count of uops */
    uint32_t last_bound[PSI_MAX_RESOURCES]; /* that count when each port last got one */
    uint64_t pace; /* when dependent loads are done, in cycles times load.dependent_rate */
    uint32_t full_until[PSI_MAX_RESOURCES]; /* by port: no cycle before this one is free */
    uint32_t horizon;                       /* `busy` is valid from the clock up to here */
    uint32_t retire_cycle, retired_in_cycle;
    uint32_t commit_halves;
    uint32_t failure_free_at;
    uint32_t booked_until; /* the end of the dividers' bookings */
    uint32_t unit_free_at[PSI_MAX_RESOURCES];
    uint32_t unit_fraction[PSI_MAX_RESOURCES]; /* hundredths of a cycle owed */
    uint32_t data_unit[PSI_MAX_RESOURCES];     /* by port: its load-data unit as a set, or 0 */
    uint32_t full_window, full_scheduler;      /* cycles of stall */
    uint64_t shared_registers;                 /* no fewer than are in any move slot */
    psi_move_slots moves[2];                   /* general and vector registers */
    psi_fetch fetch;

    psi_pipeline pipeline[1];          /* a copy, which is quicker to reach */
    uint32_t given[PSI_MAX_RESOURCES]; /* uops by port, for shortcuts.even_ports */
    uint32_t retired_at[PSI_SLOT_RING];
    uint32_t load_done_at[PSI_ACCESS_RING], store_done_at[PSI_ACCESS_RING];
    /* By cycle: the ports that start a uop and the units in use; the cache's lanes in use. */
    uint32_t busy[PSI_CYCLE_RING];
    uint8_t lanes[PSI_CYCLE_RING];
    uint8_t released[PSI_CYCLE_RING][2]; /* entries that each scheduler gets back */
    /* Recent loads, by cycle. */
    uint64_t bank_address[PSI_BANK_RING];
    uint32_t bank_cycle[PSI_BANK_RING];
};

void psi_machine_start(psi_machine *m, const psi_lowered *code, const psi_sim_work *work);

/* Fingerprints of the state, relative to the clock. Equal states have equal futures. The first is
 * quick and partial, and the second whole. */
uint64_t psi_machine_glance(const psi_machine *m);
uint64_t psi_machine_fingerprint(const psi_machine *m);

/* The time stored `back` entries before position `total` of a ring; 0 if there is none yet. */
#define PSI_LOOK_BACK(ring, total, back) ((ring)[((total) - (back)) % PSI_COUNT(ring)])

#endif

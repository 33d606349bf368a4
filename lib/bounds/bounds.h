/* The bounds engine: closed-form limits that the hardware cannot beat. */
#ifndef PSI_BOUNDS_BOUNDS_H
#define PSI_BOUNDS_BOUNDS_H

#include "result/result.h"

typedef struct psi_bounds_work {
    int64_t *reach;    /* by node: the longest path to it */
    uint32_t *parent;  /* by node: the last edge of that path */
    uint32_t *visit;   /* by node */
    uint32_t *carried; /* the edges that have a distance */
    uint8_t *bytes;    /* for the predecoder, by byte of code */
    uint32_t from, to; /* latency mode: locations, or PSI_ANY_LOCATION */
} psi_bounds_work;

#define PSI_ANY_LOCATION UINT32_MAX

void psi_bounds_plan(psi_bounds_work *work, const psi_lowered *code, psi_arena *arena);

/* Fills `out`, and marks the chain in `code`. False if no path joins `from` and `to`. */
bool psi_find_bounds(psi_lowered *code, const psi_bounds_work *work, psi_bounds *out);

/* The parts. Each sets only its own fields of `out`. */
void psi_bound_front_end(const psi_lowered *code, const psi_bounds_work *work, psi_bounds *out);
psi_ratio psi_bound_predecode(const psi_lowered *code, const psi_bounds_work *work);
psi_ratio psi_bound_issue(const psi_lowered *code);
void psi_bound_ports(const psi_lowered *code, psi_bounds *out);
void psi_round_port_bound(const psi_lowered *code, psi_bounds *out);
void psi_bound_units(const psi_lowered *code, psi_bounds *out);
void psi_bound_memory(const psi_lowered *code, psi_bounds *out);
void psi_bound_chain(psi_lowered *code, const psi_bounds_work *work, psi_bounds *out);
bool psi_bound_path(psi_lowered *code, const psi_bounds_work *work, psi_bounds *out);

#endif

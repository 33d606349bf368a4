/* Measures one instruction's latencies and throughput, by building blocks that show them. */
#ifndef MEASURE_INSTRUCTION_H
#define MEASURE_INSTRUCTION_H

#include "variants.h"

/* Gives the cycles for one copy of a block, or returns false. */
typedef bool (*block_timer)(void *user, const uint8_t *code, size_t size, double *cycles);

/* Operands are numbered as in ps_form_operand. */
typedef struct measured_edge {
    uint32_t from, to;
    double cycles;
} measured_edge;

typedef struct instruction_figures {
    const ps_form *form;
    unsigned edge_count;
    measured_edge edges[OPERAND_LIMIT + 1];
    double throughput;         /* 0 if it could not be isolated... */
    const char *no_throughput; /* ...for this reason. */
} instruction_figures;

/* Returns false as soon as `timer` does. */
bool instruction_measure(const variants *insn, block_timer timer, void *user,
                         instruction_figures *figures);

#endif

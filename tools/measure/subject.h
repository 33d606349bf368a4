/* From a user's block to the program that times it. */
#ifndef MEASURE_SUBJECT_H
#define MEASURE_SUBJECT_H

#include <portsim/analyze.h>
#include <portsim/decode.h>

#include "program.h"

enum {
    SUBJECT_BYTE_LIMIT = 1 << 20,
    /* Shorter loops gave different figures on two machines with one kind of core. */
    SUBJECT_LEAST_LOOP = 18
};

/* What decodes the code; the block is overwritten at will. */
typedef struct workbench {
    ps_decoder *decoder;
    ps_block *block;
} workbench;

typedef enum subject_shape {
    SHAPE_COUNTED_LOOP, /* Ends in `dec; jnz`, and runs as it is. */
    SHAPE_NEW_BRANCH,   /* Its jump back is replaced by `dec; jnz`. */
    SHAPE_REPEATED,     /* Copies of it are made into a loop. */
    SHAPE_UNROLLED      /* Many copies are set against twice as many. */
} subject_shape;

typedef struct subject {
    program timed;
    subject_shape shape;
} subject;

ps_status workbench_load(const workbench *bench, const uint8_t *code, size_t size, uint64_t address,
                         ps_error *err);

/* The general registers that the block names or implies, and rsp; bit i is register i. */
uint32_t block_registers(const ps_block *block);

/* `mode` is PS_MODE_AUTO, PS_MODE_LOOP or PS_MODE_UNROLLED. On success the caller frees
 * made->timed. */
ps_status subject_make(const workbench *bench, const uint8_t *code, size_t size, uint64_t address,
                       uint32_t mode, subject *made, ps_error *err);

/* Predicts the cycles of the code that is timed, for each copy of the block. */
ps_status subject_predict(const workbench *bench, const subject *made, const ps_uarch *cpu,
                          uint32_t engine, double *cycles, ps_error *err);

#endif

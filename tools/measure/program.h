/* Machine code in the shape in which it is timed. */
#ifndef MEASURE_PROGRAM_H
#define MEASURE_PROGRAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    GPR_COUNT = 16,
    GPR_RDX = 2,
    GPR_RBX = 3,
    GPR_RSP = 4,
    /* For code that leaves no register free. */
    COUNTER_IN_MEMORY = GPR_COUNT,
    COUNTER_ADDRESS = 0x03000f80,
    /* The most bytes that close a loop. */
    LOOP_END_BYTES = 14
};

/* Code that repeats until its counter reaches zero, and then falls through. */
typedef struct counted_loop {
    uint8_t *code;
    size_t size;
    unsigned counter; /* A register's number, or COUNTER_IN_MEMORY. */
} counted_loop;

/* Two runs are timed and subtracted, which cancels the cost of starting and stopping. They differ
 * in their iterations or, if `doubled` has code, in their copies of the block. */
typedef struct program {
    counted_loop loop;
    counted_loop doubled;
    size_t block_size;
    unsigned copies;      /* Of the block in `loop`. */
    unsigned page_offset; /* Of the loop's first byte. */
} program;

/* Makes a loop of `copies` of `body`, closed by `dec; jnz`. False if out of memory. */
bool counted_loop_make(counted_loop *loop, const uint8_t *body, size_t size, unsigned copies,
                       unsigned counter);

/* Copies code that is already such a loop. False if out of memory. */
bool counted_loop_copy(counted_loop *loop, const uint8_t *code, size_t size, unsigned counter);

void program_free(program *timed);

#endif

/* Wraps a loop in code that sets every register, so that C can call it. */
#ifndef MEASURE_HARNESS_H
#define MEASURE_HARNESS_H

#include "program.h"

/* All timed code lies in the 4 GiB from here, far from anything else that is mapped. */
#define HARNESS_AREA ((uintptr_t)0x200000000000)

typedef struct harness {
    void (*run)(uint64_t iterations);
    uintptr_t loop_address;
} harness;

/* Maps `loop` in place number `slot`, from 0 to 7, until the process ends. False with errno set on
 * failure. */
bool harness_make(harness *made, const counted_loop *loop, unsigned slot, unsigned page_offset);

#endif

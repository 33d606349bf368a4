/* The memory that timed code sees. Every register and every word holds a valid pointer, and a page
 * appears when it is first touched. For use in the child process only. */
#ifndef MEASURE_SCRATCH_H
#define MEASURE_SCRATCH_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PAGE_BYTES = 4096,
    SCRATCH_PAGE_LIMIT = 2048
};

/* The pointer with which general register `reg` starts. */
uint32_t scratch_register(unsigned reg);

/* Maps and fills the page of `address`. Safe in a signal handler. False if the address cannot be
 * mapped, or the limit is reached. */
bool scratch_map(uintptr_t address);

unsigned scratch_page_count(void);

/* Puts back the first contents of every page. */
void scratch_reset(void);

#endif

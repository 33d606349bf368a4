#define _GNU_SOURCE
#include "scratch.h"

#include "program.h"
#include "system_call.h"

enum {
    /* Low, so that a pointer survives 32-bit arithmetic and use as a scaled index. */
    REGISTER_AREA = 0x04000000,
    /* Registers differ in their page offsets too, or loads would wait for unrelated stores. */
    REGISTER_STEP = 0x00101100,
    /* Words point into a pool so small that a chain of loads stays in the L1 cache. */
    POOL_AREA = 0x06000040,
    POOL_POINTERS = 61,
    POOL_STEP = 0x1c0
};

static uint64_t *pages[SCRATCH_PAGE_LIMIT];
static volatile unsigned page_count;

uint32_t scratch_register(unsigned reg)
{
    /* With rdx the least, a division by any other register does not overflow. */
    return REGISTER_AREA + (reg ^ GPR_RDX) * REGISTER_STEP;
}

static void fill(uint64_t *page)
{
    uint64_t pointer = (uintptr_t)page / sizeof *page % POOL_POINTERS;
    for (unsigned i = 0; i < PAGE_BYTES / sizeof *page; i++) {
        page[i] = POOL_AREA + pointer * POOL_STEP;
        pointer = pointer + 1 == POOL_POINTERS ? 0 : pointer + 1;
    }
}

bool scratch_map(uintptr_t address)
{
    uintptr_t start = address & ~(uintptr_t)(PAGE_BYTES - 1);
    if (start == 0 || page_count == SCRATCH_PAGE_LIMIT)
        return false;
    /* Each page has its own frame: AMD's L1 cache misses on two addresses for one line. */
    uint64_t *page = system_map_page(start);
    if ((uintptr_t)page != start)
        return false;
    fill(page);
    pages[page_count] = page;
    page_count = page_count + 1;
    return true;
}

unsigned scratch_page_count(void)
{
    return page_count;
}

void scratch_reset(void)
{
    for (unsigned i = 0; i < page_count; i++)
        fill(pages[i]);
}

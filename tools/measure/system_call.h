/* The few system calls that the confined child makes. They bypass the C library, whose wrappers
 * may make others, as a sanitizer's do. */
#ifndef MEASURE_SYSTEM_CALL_H
#define MEASURE_SYSTEM_CALL_H

#include <stdint.h>
#include <sys/mman.h>
#include <sys/syscall.h>

#include "scratch.h"

enum {
    SCRATCH_PROTECTION = PROT_READ | PROT_WRITE,
    SCRATCH_MAP_FLAGS = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE
};

/* Returns `address` on success. */
static inline void *system_map_page(uintptr_t address)
{
    void *result;
    __asm__ volatile("mov %5, %%r10d; mov $-1, %%r8; xor %%r9d, %%r9d; syscall"
                     : "=a"(result)
                     : "a"((long)SYS_mmap), "D"(address), "S"((long)PAGE_BYTES),
                       "d"((long)SCRATCH_PROTECTION), "i"(SCRATCH_MAP_FLAGS)
                     : "rcx", "r8", "r9", "r10", "r11", "cc", "memory");
    return result;
}

/* Returns 0 on failure. */
static inline uint64_t system_read_counter(int descriptor)
{
    uint64_t count = 0;
    long call = SYS_read;
    __asm__ volatile("syscall"
                     : "+a"(call)
                     : "D"((long)descriptor), "S"(&count), "d"(sizeof count)
                     : "rcx", "r11", "memory");
    return count;
}

static inline void system_exit(void)
{
    long call = SYS_exit_group;
    __asm__ volatile("syscall" : "+a"(call) : "D"(0L) : "rcx", "r11", "memory");
}

#endif

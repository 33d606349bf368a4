/* A hash of bytes that is the same on every machine, since the build stores its results. */
#ifndef PSI_BASE_HASH_H
#define PSI_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

static inline uint32_t psi_hash(const void *data, size_t n)
{
    const uint32_t golden_ratio = 0x9e3779b1U;
    const unsigned char *p = data;
    uint32_t hash = (uint32_t)n;
    for (; n >= 4; n -= 4, p += 4) {
        hash ^= p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 | (uint32_t)p[3] << 24;
        hash *= golden_ratio;
        hash ^= hash >> 15;
    }
    for (; n; n--)
        hash = (hash ^ *p++) * golden_ratio;
    hash *= golden_ratio;
    return hash ^ hash >> 16;
}

/* Adds an integer to a 64-bit fingerprint. */
static inline uint64_t psi_mix(uint64_t hash, uint64_t value)
{
    hash = (hash + value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

#endif

/* Appends machine code to a buffer that the caller has sized. */
#ifndef MEASURE_EMIT_H
#define MEASURE_EMIT_H

#include <stdint.h>
#include <string.h>

typedef struct emitter {
    uint8_t *at;
} emitter;

static inline void emit_bytes(emitter *out, const void *bytes, size_t n)
{
    memcpy(out->at, bytes, n);
    out->at += n;
}

/* The low `n` bytes of `value`; the host is little-endian. */
static inline void emit_integer(emitter *out, uint64_t value, size_t n)
{
    emit_bytes(out, &value, n);
}

#define EMIT(out, ...)                                                                             \
    emit_bytes(out, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

/* mov r32, imm32 */
static inline void emit_set_register(emitter *out, unsigned reg, uint32_t value)
{
    if (reg >= 8)
        EMIT(out, 0x41);
    EMIT(out, 0xb8 | (reg & 7));
    emit_integer(out, value, 4);
}

#endif

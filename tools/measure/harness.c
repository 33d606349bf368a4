#define _GNU_SOURCE
#include "harness.h"

#include <sys/mman.h>

#include "emit.h"
#include "scratch.h"

enum {
    /* Room for the largest loop, and for data that it reaches through rip. */
    SLOT_BYTES = 0x10003000,
    /* All exceptions masked, and denormals flushed in and out. */
    MXCSR_FLUSH = 0x9fc0,
    /* 1.0 as a float; a pair of them is a normal double. */
    VECTOR_WORD = 0x3f800000
};

static uint64_t saved_stack_pointer;

static void emit_vector_setup(emitter *out)
{
    static const uint32_t control = MXCSR_FLUSH;
    static const uint32_t words[2] = {VECTOR_WORD, VECTOR_WORD};
    EMIT(out, 0x48, 0xb8); /* mov rax, &control */
    emit_integer(out, (uintptr_t)&control, 8);
    EMIT(out, 0x0f, 0xae, 0x10); /* ldmxcsr [rax] */
    EMIT(out, 0x48, 0xb8);       /* mov rax, words */
    emit_integer(out, (uintptr_t)words, 8);
    /* Zero above, as in scalar code: Zen then drops the merge in cvtsi2sd and its like. */
    for (unsigned reg = 0; reg < 16; reg++)
        EMIT(out, 0xf2, 0x40 | (reg >> 3) << 2, 0x0f, 0x10, (reg & 7) << 3); /* movsd xmm, [rax] */
    if (__builtin_cpu_supports("avx512f")) {
        for (unsigned reg = 1; reg < 8; reg++)
            EMIT(out, 0xc5, 0xfc, 0x46, 0xc0 | reg << 3); /* kxnorw k, k0, k0 */
    }
}

static void emit_entry(emitter *out, unsigned counter)
{
    EMIT(out, 0x53, 0x55, 0x41, 0x54, 0x41, 0x55, 0x41, 0x56, 0x41, 0x57); /* push rbx ... r15 */
    EMIT(out, 0x48, 0x89, 0xe0, 0x48, 0xa3); /* mov rax, rsp; mov [saved], rax */
    emit_integer(out, (uintptr_t)&saved_stack_pointer, 8);
    emit_vector_setup(out);
    if (counter == COUNTER_IN_MEMORY) {
        EMIT(out, 0x48, 0x89, 0x3c, 0x25); /* mov [counter], rdi */
        emit_integer(out, COUNTER_ADDRESS, 4);
    } else {
        EMIT(out, 0x48 | counter >> 3, 0x89, 0xf8 | (counter & 7)); /* mov counter, rdi */
    }
    for (unsigned reg = 0; reg < GPR_COUNT; reg++) {
        if (reg != counter)
            emit_set_register(out, reg, scratch_register(reg));
    }
}

static void emit_exit(emitter *out)
{
    EMIT(out, 0x48, 0xa1); /* mov rax, [saved] */
    emit_integer(out, (uintptr_t)&saved_stack_pointer, 8);
    EMIT(out, 0x48, 0x89, 0xc4, 0xfc, 0xdb, 0xe3); /* mov rsp, rax; cld; fninit */
    if (__builtin_cpu_supports("avx"))
        EMIT(out, 0xc5, 0xf8, 0x77);                                       /* vzeroupper */
    EMIT(out, 0x41, 0x5f, 0x41, 0x5e, 0x41, 0x5d, 0x41, 0x5c, 0x5d, 0x5b); /* pop r15 ... rbx */
    EMIT(out, 0xc3);
}

bool harness_make(harness *made, const counted_loop *loop, unsigned slot, unsigned page_offset)
{
    /* The entry has the first page. The last is room for the exit. */
    size_t size = PAGE_BYTES + page_offset + loop->size + PAGE_BYTES;
    uintptr_t address = HARNESS_AREA + (uintptr_t)(slot + 1) * SLOT_BYTES;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the address is ours to choose. */
    uint8_t *memory = mmap((void *)address, size, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0);
    if (memory == MAP_FAILED)
        return false;
    memset(memory, 0xcc, size); /* A stray jump meets int3. */

    uint8_t *start = memory + PAGE_BYTES + page_offset;
    emitter out = {memory};
    emit_entry(&out, loop->counter);
    EMIT(&out, 0xe9); /* jmp start */
    emit_integer(&out, (uint64_t)(start - (out.at + 4)), 4);
    out.at = start;
    emit_bytes(&out, loop->code, loop->size);
    emit_exit(&out);

    made->loop_address = (uintptr_t)start;
    memcpy(&made->run, &memory, sizeof made->run);
    return mprotect(memory, size, PROT_READ | PROT_EXEC) == 0;
}

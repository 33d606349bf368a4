#include "base/error.h"
#include "result/result.h"

ps_result *ps_result_new(const ps_allocator *allocator)
{
    ps_allocator ours;
    if (psi_allocator_init(&ours, allocator, NULL))
        return NULL;
    ps_result *result = psi_alloc(&ours, sizeof *result);
    if (result)
        *result = (ps_result){.allocator = ours, .grows = true};
    return result;
}

uint64_t psi_result_bytes(uint64_t bytes)
{
    /* Room to align the result, and the arena after it. */
    return sizeof(ps_result) + 2 * PSI_ARENA_ALIGN + bytes;
}

ps_result *ps_result_init(void *memory, size_t bytes)
{
    if (!memory || bytes < psi_result_bytes(0))
        return NULL;
    char *start = (char *)memory + (0 - (uintptr_t)memory) % PSI_ARENA_ALIGN;
    ps_result *result = (void *)start;
    *result = (ps_result){.memory = start + sizeof *result + (0 - sizeof *result) % PSI_ARENA_ALIGN,
                          .capacity = bytes - (size_t)psi_result_bytes(0)};
    return result;
}

void ps_result_free(ps_result *result)
{
    if (!result || !result->grows)
        return;
    ps_allocator allocator = result->allocator;
    psi_release(&allocator, result->memory, result->capacity);
    psi_release(&allocator, result, sizeof *result);
}

ps_status psi_result_grow(ps_result *result, uint64_t bytes, ps_error *err)
{
    if (!result->grows) {
        psi_set_error(err, PS_E_SPACE, "this analysis needs a result of %llu bytes",
                      (unsigned long long)psi_result_bytes(bytes));
        if (err)
            err->needed = psi_result_bytes(bytes);
        return PS_E_SPACE;
    }
    bytes = PSI_MAX(bytes, (uint64_t)result->capacity + result->capacity / 2);
    void *memory = bytes <= SIZE_MAX / 2 ? psi_alloc(&result->allocator, (size_t)bytes) : NULL;
    if (!memory)
        return PSI_OUT_OF_MEMORY(err);
    psi_release(&result->allocator, result->memory, result->capacity);
    result->memory = memory;
    result->capacity = (size_t)bytes;
    return PS_SUCCESS;
}

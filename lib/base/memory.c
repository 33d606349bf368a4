#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/sized.h"

enum {
    FIRST_CAPACITY = 16
};

ps_status psi_allocator_init(ps_allocator *ours, const ps_allocator *theirs, ps_error *err)
{
    ps_status status = psi_copy_in(ours, sizeof *ours, theirs, 0, "ps_allocator", err);
    if (!status && !ours->alloc != !ours->release)
        return PSI_FAIL(err, PS_E_ARG, "ps_allocator needs both alloc and release");
    return status;
}

void *psi_alloc(const ps_allocator *allocator, size_t bytes)
{
    if (allocator->alloc)
        return allocator->alloc(allocator->user, bytes, _Alignof(max_align_t));
    return malloc(bytes);
}

void psi_release(const ps_allocator *allocator, void *memory, size_t bytes)
{
    if (!allocator->release)
        free(memory);
    else if (memory)
        allocator->release(allocator->user, memory, bytes);
}

bool psi_array_reserve(const ps_allocator *allocator, psi_array *array, size_t count,
                       size_t item_size)
{
    if (array->items && count <= array->capacity)
        return true;
    size_t capacity = PSI_MAX(count, array->capacity + array->capacity / 2 + FIRST_CAPACITY);
    if (capacity > SIZE_MAX / 2 / item_size)
        return false;
    void *items = psi_alloc(allocator, capacity * item_size);
    if (!items)
        return false;
    if (array->items)
        memcpy(items, array->items, array->count * item_size);
    psi_release(allocator, array->items, array->capacity * item_size);
    array->items = items;
    array->capacity = capacity;
    return true;
}

void *psi_array_add(const ps_allocator *allocator, psi_array *array, size_t count, size_t item_size)
{
    if (count > SIZE_MAX - array->count ||
        !psi_array_reserve(allocator, array, array->count + count, item_size))
        return NULL;
    void *first = (char *)array->items + array->count * item_size;
    array->count += count;
    return memset(first, 0, count * item_size);
}

void psi_array_free(const ps_allocator *allocator, psi_array *array, size_t item_size)
{
    psi_release(allocator, array->items, array->capacity * item_size);
    *array = (psi_array){0};
}

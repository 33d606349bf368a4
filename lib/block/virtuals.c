#include "block/virtuals.h"

#include <string.h>

#include "base/error.h"

/* The entry that holds `reg`, or the empty one where it belongs. */
static uint32_t *entry_for(const ps_block *block, ps_reg reg)
{
    uint32_t *table = block->virtual_table.items;
    const ps_reg *regs = block->virtuals.items;
    size_t mask = block->virtual_table.count - 1;
    size_t at = (size_t)((reg * UINT64_C(0x9e3779b97f4a7c15)) >> 36) & mask;
    while (table[at] && regs[table[at] - 1] != reg)
        at = (at + 1) & mask;
    return &table[at];
}

ps_status psi_virtuals_reserve(ps_block *block, size_t count, ps_error *err)
{
    if (!psi_array_reserve(&block->allocator, &block->virtuals, count, sizeof(ps_reg)))
        return PSI_OUT_OF_MEMORY(err);
    if (block->virtual_table.count > count + count / 2)
        return PS_SUCCESS;
    size_t entries = 64;
    while (entries <= 2 * count)
        entries *= 2;
    if (!psi_array_reserve(&block->allocator, &block->virtual_table, entries, sizeof(uint32_t)))
        return PSI_OUT_OF_MEMORY(err);
    block->virtual_table.count = entries;
    memset(block->virtual_table.items, 0, entries * sizeof(uint32_t));
    const ps_reg *regs = block->virtuals.items;
    for (uint32_t i = 0; i < block->virtuals.count; i++)
        *entry_for(block, regs[i]) = i + 1;
    return PS_SUCCESS;
}

uint32_t psi_virtuals_add(ps_block *block, ps_reg reg)
{
    uint32_t *entry = entry_for(block, reg);
    if (!*entry) {
        ((ps_reg *)block->virtuals.items)[block->virtuals.count++] = reg;
        *entry = (uint32_t)block->virtuals.count;
    }
    return PSI_LOC_VIRTUAL + *entry - 1;
}

void psi_virtuals_truncate(ps_block *block, size_t count)
{
    /* Newest first, so that no older entry's probe sequence is cut. */
    const ps_reg *regs = block->virtuals.items;
    while (block->virtuals.count > count)
        *entry_for(block, regs[--block->virtuals.count]) = 0;
}

uint32_t psi_block_location(const ps_block *block, ps_reg reg)
{
    if (!psi_is_virtual(reg))
        return psi_location_of(reg);
    uint32_t entry = block->virtuals.count ? *entry_for(block, reg) : 0;
    return entry ? PSI_LOC_VIRTUAL + entry - 1 : PSI_LOC_NONE;
}

ps_reg psi_block_reg(const ps_block *block, uint32_t location)
{
    if (location < PSI_LOC_VIRTUAL)
        return psi_register_at(location);
    return ((const ps_reg *)block->virtuals.items)[location - PSI_LOC_VIRTUAL];
}

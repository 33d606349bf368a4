/* The builder's public step. */
#include <string.h>

#include "base/error.h"
#include "base/sized.h"
#include "block/block.h"
#include "block/length.h"

/* The forms of lea differ only in the shape of the address, and sit together in the form table. */
static const ps_form *fitting_lea(const ps_form *form, const ps_operand *address)
{
    uint32_t base = psi_location_of(address->reg);
    bool has_base = address->reg != 0;
    /* rbp and r13 cannot be encoded as a base without a displacement. */
    bool displaced = address->value || address->symbol || !has_base || address->reg == PS_RIP ||
                     base == PSI_LOC_RBP || base == 13;
    static const char shapes[2][3][2][10] = {
        {{"[d]", "[d]"}, {"[i+d]", "[i+d]"}, {"[i*s+d]", "[i*s+d]"}},
        {{"[b]", "[b+d]"}, {"[b+i]", "[b+i+d]"}, {"[b+i*s]", "[b+i*s+d]"}}};
    uint32_t index = !address->index ? 0 : address->scale > 1 ? 2 : 1;
    const char *shape = address->reg == PS_RIP ? "[rip+d]" : shapes[has_base][index][displaced];

    const char *name = ps_form_name(form);
    size_t stem = strcspn(name, "[");
    const ps_form *first = form;
    while (first->index && strncmp(ps_form_name(first - 1), name, stem) == 0)
        first--;
    /* Some other form always follows the last lea. */
    for (; strncmp(ps_form_name(first), name, stem) == 0; first++)
        if (strcmp(ps_form_name(first) + stem, shape) == 0)
            return first;
    return form;
}

ps_status ps_block_append(ps_block *block, const ps_insn *insn, ps_error *err)
{
    ps_insn ours;
    ps_status status = psi_copy_in(&ours, sizeof ours, insn, 0, "ps_insn", err);
    if (status)
        return status;
    if (!block || !ours.form)
        return PSI_FAIL(err, PS_E_ARG, "ps_block_append needs a block and an instruction's form");
    if (psi_semantics_of(ours.form)->operation == PSI_DOES_LEA && ours.operand_count == 2 &&
        ours.operands)
        ours.form = fitting_lea(ours.form, &ours.operands[1]);

    size_t count = block->insns.count;
    status = psi_check_block_length(count + 1, err);
    if (!status)
        status = psi_block_grow(block, count + 1, err);
    if (status)
        return status;
    psi_insn *added = (psi_insn *)block->insns.items + count;
    status = psi_insn_prepare(block, &ours, added, err);
    if (status) {
        if (err)
            err->insn = (uint32_t)count;
        return status;
    }
    if (ours.length)
        psi_estimate_length(added);
    added->address = count ? added[-1].address + added[-1].length : block->address;
    added->flags |= PSI_INSN_BUILT;
    block->insns.count++;
    return PS_SUCCESS;
}

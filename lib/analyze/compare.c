#include "base/error.h"
#include "base/sized.h"
#include "result/result.h"

/* About the model's own error on short blocks (docs/accuracy.md). */
enum {
    TOO_CLOSE_PERCENT = 3
};

static ps_comparison fewer(uint64_t first, uint64_t second, uint32_t by)
{
    return (ps_comparison){first < second ? PS_WINNER_FIRST : PS_WINNER_SECOND, by};
}

static ps_comparison judge(const ps_result *first, const ps_result *second)
{
    if (psi_ratio_exceeds(second->cycles, first->cycles, TOO_CLOSE_PERCENT))
        return (ps_comparison){PS_WINNER_FIRST, PS_BY_CYCLES};
    if (psi_ratio_exceeds(first->cycles, second->cycles, TOO_CLOSE_PERCENT))
        return (ps_comparison){PS_WINNER_SECOND, PS_BY_CYCLES};
    if (first->code.slots != second->code.slots)
        return fewer(first->code.slots, second->code.slots, PS_BY_UOPS);
    if (first->code.bytes != second->code.bytes)
        return fewer(first->code.bytes, second->code.bytes, PS_BY_BYTES);
    return (ps_comparison){PS_WINNER_NEITHER, PS_BY_NOTHING};
}

ps_status ps_compare(const ps_result *first, const ps_result *second, ps_comparison *out,
                     size_t out_size, ps_error *err)
{
    if (!psi_has_answer(first) || !psi_has_answer(second) || !out)
        return PSI_FAIL(err, PS_E_ARG,
                        "ps_compare needs two results that hold answers, and an output");
    ps_comparison comparison = judge(first, second);
    return psi_copy_out(out, out_size, &comparison, sizeof comparison);
}

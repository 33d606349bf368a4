#include "lower/cache.h"

#include "base/ratio.h"

enum {
    MOST_LANES = 8,
    WIDEST_ACCESS = 64
};

static void cost_load(const psi_pipeline *pipeline, const psi_insn *insn, psi_op *op)
{
    uint32_t bytes = insn->memory_bytes;
    if (pipeline->load_port_bytes)
        op->load_cycles = (uint8_t)psi_divide_up(bytes, pipeline->load_port_bytes);
    if (!(insn->flags & PSI_INSN_VECTOR))
        return;
    uint32_t lanes =
        pipeline->load_vectors_per_cycle ? pipeline->load_vectors_per_cycle : MOST_LANES;
    if (pipeline->load_bytes_per_cycle && lanes * bytes > pipeline->load_bytes_per_cycle)
        lanes = PSI_MAX(pipeline->load_bytes_per_cycle / bytes, 1);
    op->load_lanes = (uint8_t)(lanes < MOST_LANES ? lanes : 0);
}

/* A store takes a cycle, or one for each piece that the cache accepts. Two that are neighbours in
 * program order may share one. */
static void cost_stores(psi_lowered *code)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    uint32_t widest = pipeline->store_commit_bytes ? pipeline->store_commit_bytes : WIDEST_ACCESS;
    uint32_t last = code->count - 1;
    while (!(code->insns[last].flags & PSI_INSN_STORES))
        last--;
    uint64_t previous = code->stores[last].address - (uint64_t)code->stores[last].stride;
    for (uint32_t i = 0; i <= last; i++) {
        if (!(code->insns[i].flags & PSI_INSN_STORES))
            continue;
        uint32_t bytes = code->insns[i].memory_bytes;
        uint64_t address = code->stores[i].address;
        bool pairs = pipeline->store_commits_per_cycle > 1 && 2 * bytes <= widest &&
                     (!pipeline->store_pairs_in_line ||
                      address / PSI_LINE_BYTES == previous / PSI_LINE_BYTES);
        code->ops[i].commit = (uint8_t)(pairs ? 1 : PSI_HALVES * psi_divide_up(bytes, widest));
        previous = address;
    }
}

void psi_cost_accesses(psi_lowered *code)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    if (code->store_count && pipeline->store_commits_per_cycle)
        cost_stores(code);
    if (!pipeline->load_port_bytes && !(code->insn_flags & PSI_INSN_VECTOR))
        return;
    for (uint32_t i = 0; i < code->count; i++)
        if (code->insns[i].flags & PSI_INSN_LOADS)
            cost_load(pipeline, &code->insns[i], &code->ops[i]);
}

#include "lower/cache.h"

#include "base/ratio.h"

enum {
    MOST_LANES = 8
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

void psi_cost_accesses(psi_lowered *code)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    if (code->store_count && pipeline->store_commits_per_cycle)
        psi_cost_commits(code);
    if (!pipeline->load_port_bytes && !(code->insn_flags & PSI_INSN_VECTOR))
        return;
    for (uint32_t i = 0; i < code->count; i++)
        if (code->ops[i].insn_flags & PSI_INSN_LOADS)
            cost_load(pipeline, &code->insns[i], &code->ops[i]);
}

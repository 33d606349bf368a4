/* The limits of the decoders, the uop cache, the loop buffer and taken branches. */
#include "lower/front_end.h"
#include "bounds/bounds.h"

/* A group's state is little more than its free room, so it soon recurs. */
enum {
    MOST_PASSES = 18
};

typedef struct pass_totals {
    uint32_t cached, decoded; /* cycles */
} pass_totals;

PSI_INLINE pass_totals fetch_pass(const psi_lowered *code, psi_fetch_group *group)
{
    pass_totals totals = {0, 0};
    for (uint32_t i = 0; i < code->count; i++) {
        if (code->ops[i].flags & PSI_OP_DECODED) {
            if (i && !(code->ops[i - 1].flags & PSI_OP_DECODED))
                group->room = 0;
            totals.decoded += psi_decode_step(psi_pipeline_of(code), group, &code->ops[i]);
        } else {
            totals.cached += psi_cache_step(code, group, i);
        }
    }
    return totals;
}

static bool same_group(const psi_fetch_group *a, const psi_fetch_group *b)
{
    return a->room == b->room &&
           (!a->room ||
            (a->uops == b->uops && a->fusions == b->fusions && a->has_last == b->has_last &&
             a->constants == b->constants && a->budget == b->budget));
}

/* Fetches the block until it starts from a state seen before. Returns the passes in that period. */
static uint32_t fetch_until_repeat(const psi_lowered *code, pass_totals *period)
{
    psi_fetch_group seen[MOST_PASSES];
    pass_totals before[MOST_PASSES];
    psi_fetch_group group;
    psi_end_fetch(&group);
    pass_totals sum = {0, 0};
    uint32_t passes = 0;
    uint32_t match = 0;
    do {
        seen[passes] = group;
        before[passes++] = sum;
        pass_totals totals = fetch_pass(code, &group);
        sum.cached += totals.cached;
        sum.decoded += totals.decoded;
        for (match = 0; match < passes && !same_group(&seen[match], &group);)
            match++;
    } while (match == passes && passes < MOST_PASSES);
    match = match == passes ? 1 : match;
    *period = (pass_totals){sum.cached - before[match].cached, sum.decoded - before[match].decoded};
    return passes - match;
}

static psi_ratio plus(psi_ratio a, psi_ratio b)
{
    return (psi_ratio){a.count * b.over + b.count * a.over, a.over * b.over};
}

/* Straight-line code meets no end of a line or jump, so only the cache's rates limit it. */
static psi_ratio stream_from_cache(const psi_lowered *code)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    uint64_t uops = 0;
    uint64_t constants = 0;
    for (uint32_t i = 0; i < code->count; i++) {
        uops += code->ops[i].slots ? code->ops[i].timing->decoded : 0;
        constants += psi_cached_constants(&code->insns[i]);
    }
    psi_ratio cycles = {uops, pipeline->uop_cache_width};
    if (pipeline->uop_cache_immediates)
        cycles = psi_ratio_max(cycles, (psi_ratio){constants, pipeline->uop_cache_immediates});
    return cycles;
}

static void bound_fetch(const psi_lowered *code, const psi_bounds_work *work, psi_bounds *out)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    const uint32_t irregular = PSI_OP_FIRST_DECODER | PSI_OP_NOT_LAST_DECODER | PSI_OP_ENDS_FETCH |
                               PS_INSN_FUSES_NEXT | PSI_OP_SEVERAL_UOPS;
    psi_ratio decoded = {code->count, pipeline->decode_width};
    psi_ratio cached = {0, 1};
    if (code->source == PS_SOURCE_UOP_CACHE && !(code->op_flags & PSI_OP_ENDS_FETCH)) {
        cached = stream_from_cache(code);
    } else if (code->source != PS_SOURCE_DECODERS || (code->op_flags & irregular)) {
        pass_totals period;
        uint32_t passes = fetch_until_repeat(code, &period);
        decoded = (psi_ratio){period.decoded, passes};
        cached = (psi_ratio){period.cached, passes};
    }
    if (code->source == PS_SOURCE_UOP_CACHE) {
        out->cycles[PS_BOUND_UOP_CACHE] = cached;
    } else {
        /* The cache and the decoders take turns. */
        out->cycles[PS_BOUND_DECODE] = plus(decoded, cached);
        out->cycles[PS_BOUND_PREDECODE] = plus(psi_bound_predecode(code, work), cached);
    }
    if (code->op_flags & PS_INSN_MICROCODED) {
        psi_ratio sequencer = {0, 1};
        for (uint32_t i = 0; i < code->count; i++)
            if (code->ops[i].flags & PS_INSN_MICROCODED)
                sequencer.count += psi_microcode_cycles(pipeline, &code->ops[i]);
        out->cycles[PS_BOUND_MICROCODE] = plus(plus(decoded, cached), sequencer);
    }
}

void psi_bound_front_end(const psi_lowered *code, const psi_bounds_work *work, psi_bounds *out)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    if (code->source == PS_SOURCE_LOOP_BUFFER && !pipeline->loop_buffer_seamless)
        /* It does not issue across the end of the last copy. */
        out->cycles[PS_BOUND_LOOP_BUFFER] = (psi_ratio){
            psi_divide_up(code->slots * code->copies, pipeline->rename_width), code->copies};
    else if (psi_is_fetched(code))
        bound_fetch(code, work, out);
    if ((code->op_flags & PS_INSN_TAKEN) && code->mode != PS_MODE_LATENCY) {
        psi_ratio branches = {0, PSI_HALVES};
        for (uint32_t i = 0; i < code->count; i++)
            branches.count +=
                code->ops[i].flags & PS_INSN_TAKEN ? pipeline->branch_taken_cycles : 0;
        out->cycles[PS_BOUND_BRANCHES] = branches;
    }
}

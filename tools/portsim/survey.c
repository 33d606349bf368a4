#include "survey.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/terminal.h"

survey survey_new(const input *in, const cpu_list *cpus)
{
    size_t regions = input_region_count(in);
    return (survey){.in = in,
                    .cpus = cpus,
                    .region_count = regions,
                    .outcomes = must_have(calloc(regions, cpus->count * sizeof(outcome)))};
}

void survey_free(survey *s)
{
    for (size_t i = 0; i < s->region_count * s->cpus->count; i++) {
        free(s->outcomes[i].text);
        free(s->outcomes[i].reason);
    }
    free(s->outcomes);
}

const outcome *survey_at(const survey *s, size_t region, size_t cpu)
{
    return &s->outcomes[region * s->cpus->count + cpu];
}

static void note(survey *s, size_t region, size_t cpu, outcome news)
{
    outcome *slot = &s->outcomes[region * s->cpus->count + cpu];
    if (slot->text)
        --*(slot->reason ? &s->refused : &s->analysed);
    ++*(news.reason ? &s->refused : &s->analysed);
    free(slot->text);
    free(slot->reason);
    *slot = news;
}

void survey_note_result(survey *s, size_t region, size_t cpu, const ps_result *result)
{
    char limit[256];
    ps_report_limit(result, limit, sizeof limit);
    note(s, region, cpu,
         (outcome){.cycles = ps_result_cycles(result),
                   .lower_bound = is_lower_bound(result),
                   .insn_count = ps_block_insn_count(ps_result_block(result)),
                   .text = must_copy(limit)});
}

static char *general_reason(const ps_uarch *cpu, const ps_block *block, const ps_error *err)
{
    if (err->status == PS_E_DECODE)
        return must_copy("bytes that do not decode as a known instruction");
    const ps_form *form = err->status == PS_E_NO_DATA ? ps_block_insn_form(block, err->insn) : NULL;
    if (!form)
        return must_copy(err->message);
    char reason[256];
    if (cpu_lists_word(cpu, PS_UARCH_EXTENSIONS, ps_form_extension(form)))
        snprintf(reason, sizeof reason, "no timing for %s", ps_form_name(form));
    else
        snprintf(reason, sizeof reason, "the CPU lacks %s", ps_form_extension(form));
    return must_copy(reason);
}

void survey_note_refusal(survey *s, size_t region, size_t cpu, const ps_block *block,
                         const ps_error *err)
{
    note(s, region, cpu,
         (outcome){.insn_count = ps_block_insn_count(block),
                   .text = must_copy(err->message),
                   .reason = general_reason(s->cpus->items[cpu].cpu, block, err)});
}

const char *survey_region_name(const survey *s, size_t region)
{
    const char *name = input_region_at(s->in, region)->name;
    return *name ? name : "the code";
}

ps_refusal *survey_refusals(const survey *s)
{
    ps_refusal *list = must_have(calloc(s->refused + 1, sizeof *list));
    size_t count = 0;
    for (size_t region = 0; region < s->region_count; region++) {
        const char *name = input_region_at(s->in, region)->name;
        for (size_t cpu = 0; cpu < s->cpus->count; cpu++) {
            const outcome *o = survey_at(s, region, cpu);
            if (o->reason)
                list[count++] = (ps_refusal){*name ? name : NULL,
                                             ps_uarch_name(s->cpus->items[cpu].cpu), o->text};
        }
    }
    return list;
}

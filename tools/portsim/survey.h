/* How each region of an input fared on each CPU. */
#ifndef TOOLS_PORTSIM_SURVEY_H
#define TOOLS_PORTSIM_SURVEY_H

#include "options.h"

typedef struct outcome {
    double cycles;
    bool lower_bound;
    uint32_t insn_count;
    char *text;   /* the limit, or why it was refused; NULL until it is tried */
    char *reason; /* NULL, or the refusal without its place, so that like ones can be counted */
} outcome;

typedef struct survey {
    const input *in;
    const cpu_list *cpus;
    size_t region_count;
    size_t analysed, refused; /* outcomes */
    outcome *outcomes;
} survey;

survey survey_new(const input *in, const cpu_list *cpus);
void survey_free(survey *s);
const outcome *survey_at(const survey *s, size_t region, size_t cpu);

void survey_note_result(survey *s, size_t region, size_t cpu, const ps_result *result);
/* `block` is NULL if the region did not load. */
void survey_note_refusal(survey *s, size_t region, size_t cpu, const ps_block *block,
                         const ps_error *err);

/* The region's name, or words for one that has none. */
const char *survey_region_name(const survey *s, size_t region);
/* The `s->refused` refusals, in order; the caller frees the array. */
ps_refusal *survey_refusals(const survey *s);

/* Whether the figure leaves out a call, a `rep` or an unknown instruction. */
static inline bool is_lower_bound(const ps_result *result)
{
    return (ps_result_caveats(result) & (PS_CAVEAT_UNKNOWN | PS_CAVEAT_CALL | PS_CAVEAT_REPEAT)) !=
           0;
}

#endif

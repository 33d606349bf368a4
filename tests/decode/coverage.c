/* Usage: check_coverage CPU SOURCE [CPU SOURCE]...
 *
 * Checks that 99.9% of each source (see corpus.h) gets a prediction: of a file's blocks, or of a
 * library's instructions. Prints the commonest reasons for the rest. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <portsim/portsim.h>

#include "corpus.h"

enum {
    REASONS = 256,
    REASONS_SHOWN = 10
};

typedef struct reason {
    size_t count;
    ps_error first;
    char cause[48];
} reason;

typedef struct run {
    const ps_uarch *cpu;
    ps_load_opts opts;
    ps_block *block;
    ps_result *result;
    size_t total, refused;
    reason reasons[REASONS];
} run;

/* Refusals are grouped by the first mnemonic that they concern. */
static void note_refusal(run *r, const ps_error *err)
{
    char cause[sizeof r->reasons->cause] = "";
    ps_block_insn_text(r->block, err->insn, PS_SYNTAX_INTEL, cause, sizeof cause);
    cause[strcspn(cause, " ")] = '\0';
    reason *slot = r->reasons;
    while (slot < r->reasons + REASONS - 1 && slot->count && strcmp(slot->cause, cause) != 0)
        slot++;
    if (!slot->count++) {
        slot->first = *err;
        memcpy(slot->cause, cause, sizeof cause);
    }
    r->refused++;
}

static void visit(void *user, const uint8_t *code, size_t n)
{
    run *r = user;
    ps_error err;
    r->total++;
    if (ps_block_load(r->block, code, n, &r->opts, &err) ||
        ps_analyze(r->cpu, r->block, NULL, r->result, &err))
        note_refusal(r, &err);
}

static int commonest_first(const void *a, const void *b)
{
    size_t left = ((const reason *)a)->count;
    size_t right = ((const reason *)b)->count;
    return (left < right) - (left > right);
}

static int check(run *r, const char *cpu, const char *source)
{
    r->cpu = ps_uarch_find(cpu);
    r->total = r->refused = 0;
    memset(r->reasons, 0, sizeof r->reasons);
    if (!(corpus_is_library(source) ? corpus_visit_insns(source, false, visit, r)
                                    : corpus_visit(source, visit, r)))
        return EXIT_SKIPPED;
    printf("%s on %s: %zu of %zu refused (%.3f%% predicted)\n", source, cpu, r->refused, r->total,
           100 - 100.0 * (double)r->refused / (double)r->total);
    qsort(r->reasons, REASONS, sizeof *r->reasons, commonest_first);
    for (size_t i = 0; i < REASONS_SHOWN && r->reasons[i].count; i++)
        printf("%8zu like: %s\n", r->reasons[i].count, r->reasons[i].first.message);
    return r->total && 1000 * r->refused <= r->total ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    static run r;
    r.opts.size = sizeof r.opts;
    r.block = ps_block_new(NULL);
    r.result = ps_result_new(NULL);
    int verdict = ps_decoder_new(NULL, &r.opts.decoder, NULL) ? EXIT_FAILURE : EXIT_SKIPPED;
    for (int i = 1; i + 1 < argc; i += 2) {
        int outcome = check(&r, argv[i], argv[i + 1]);
        if (verdict != EXIT_FAILURE && outcome != EXIT_SKIPPED)
            verdict = outcome;
    }
    ps_decoder_free(r.opts.decoder);
    ps_result_free(r.result);
    ps_block_free(r.block);
    return verdict;
}

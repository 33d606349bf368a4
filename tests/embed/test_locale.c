/* A host that writes 2,5 for 2.5 changes neither what is read nor what is written. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include <portsim/portsim.h>

#include "transcript.h"

enum {
    EXIT_SKIPPED = 77
};

static const char overlay[] =
    "format: 1\ninstructions: [{forms: ['add r64, r64'], busy: 2.5*divider, throughput: 2.5}]\n";

/* 0 on failure. */
static uint64_t digest_of_reports(void)
{
    ps_parse_opts opts = {.size = sizeof opts, .base = ps_uarch_at(0)};
    ps_uarch *cpu = NULL;
    ps_block *block = ps_block_new(NULL);
    ps_result *result = ps_result_new(NULL);
    choices from = seeded_choices(3);
    uint64_t digest = 0;
    ps_cost cost;
    if (ps_uarch_parse(NULL, overlay, strlen(overlay), &opts, &cpu, NULL) ||
        ps_form_cost(cpu, ps_form_find("add r64, r64"), &cost, sizeof cost, NULL) ||
        cost.throughput != 2.5 || choose_block(&from, cpu, 40, block) ||
        transcribe(cpu, block, result, digest_text, &digest, NULL))
        digest = 0;
    ps_result_free(result);
    ps_block_free(block);
    ps_uarch_free(cpu);
    return digest;
}

int main(void)
{
    uint64_t plain = digest_of_reports();
    if (!setlocale(LC_ALL, "de_DE.UTF-8")) {
        puts("the locale de_DE.UTF-8 is not installed");
        return EXIT_SKIPPED;
    }
    int has_comma = strcmp(localeconv()->decimal_point, ",") == 0;
    return has_comma && plain && digest_of_reports() == plain ? EXIT_SUCCESS : EXIT_FAILURE;
}

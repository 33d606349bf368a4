/* A database or an overlay, and then analyses on whatever it describes. */
#include <string.h>

#include "fuzz.h"

static void read_model(const ps_uarch *cpu)
{
    REQUIRE(ps_uarch_name(cpu) && ps_uarch_issue_width(cpu));
    for (uint32_t what = PS_UARCH_TITLE; what <= PS_UARCH_EXTENSIONS; what++)
        REQUIRE(ps_uarch_text(cpu, what));
    ps_resource resource;
    for (uint32_t i = 0; !ps_uarch_resource(cpu, i, &resource, sizeof resource); i++)
        REQUIRE(memchr(resource.name, 0, sizeof resource.name));
}

static void read_form(const ps_uarch *cpu, const ps_form *form)
{
    ps_cost cost;
    ps_error err = {0};
    if (explained(ps_form_cost(cpu, form, &cost, sizeof cost, &err), &err))
        return;
    ps_uop_group group;
    for (uint32_t i = 0; i < cost.uop_groups; i++)
        REQUIRE(!ps_form_uops(cpu, form, i, &group, sizeof group) && group.ports);
    for (uint32_t i = 0; i < ps_form_operand_count(form); i++)
        REQUIRE(ps_form_latency(cpu, form, i, 0) < 1e6);
}

/* Uses the forms that the file names in quotes, since it is their timings that it changes. */
static void append_named(choices *from, const char *text, size_t n, const ps_uarch *cpu,
                         ps_block *block)
{
    char name[64];
    size_t length = 0;
    for (size_t i = 0; i < n && ps_block_insn_count(block) < 12; i++) {
        if (text[i] != '"') {
            name[length] = text[i];
            length += length < sizeof name - 1;
            continue;
        }
        name[length] = 0;
        length = 0;
        const ps_form *form = ps_form_find(name);
        if (form && choose(from, 4)) {
            chosen_insn chosen;
            choose_insn(from, form, &chosen);
            ps_block_append(block, &chosen.insn, NULL);
            read_form(cpu, form);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    choices from = hashed_choices(data, size);
    ps_parse_opts opts = {.size = sizeof opts, .base = ps_uarch_find("skylake")};
    ps_uarch *cpu;
    ps_error err = {0};
    if (explained(ps_uarch_parse(NULL, (const char *)data, size, &opts, &cpu, &err), &err)) {
        REQUIRE(!cpu);
        return 0;
    }
    read_model(cpu);
    ps_block *block = ps_block_new(NULL);
    append_named(&from, (const char *)data, size, cpu, block);
    choose_block(&from, cpu, choose(&from, 8), block);
    exercise_block(&from, cpu, block);
    ps_block_free(block);
    ps_uarch_free(cpu);
    return 0;
}

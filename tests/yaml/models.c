#include "models.h"

#include <stdio.h>
#include <string.h>

ps_uarch *parse_over(const ps_uarch *base, const char *yaml)
{
    ps_parse_opts opts = {.size = sizeof opts, .base = base};
    ps_uarch *cpu;
    ps_error err = {0};
    ps_status status = ps_uarch_parse(NULL, yaml, strlen(yaml), &opts, &cpu, &err);
    ck_assert_msg(status == PS_SUCCESS, "%s", err.message);
    return cpu;
}

ps_uarch *try_file_over(const ps_uarch *base, const char *path, ps_error *err)
{
    static char text[4 << 20];
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot open %s", path);
    size_t n = fread(text, 1, sizeof text, file);
    fclose(file);
    ck_assert_uint_lt(n, sizeof text);
    ps_parse_opts opts = {.size = sizeof opts, .base = base, .source_name = path};
    ps_uarch *cpu;
    ps_uarch_parse(NULL, text, n, &opts, &cpu, err);
    return cpu;
}

ps_uarch *parse_file_over(const ps_uarch *base, const char *path)
{
    ps_error err = {0};
    ps_uarch *cpu = try_file_over(base, path, &err);
    ck_assert_msg(cpu, "%s", err.message);
    return cpu;
}

const psi_timing *timing_of(const ps_uarch *cpu, const char *form)
{
    ck_assert_ptr_nonnull(ps_form_find(form));
    const psi_timing *timing = psi_timing_of(cpu, ps_form_find(form));
    ck_assert_msg(timing, "no timing for %s", form);
    return timing;
}

static const psi_timing *variant(const psi_link *link)
{
    return *link ? psi_follow(link) : NULL;
}

static bool same_timing(const psi_timing *a, const psi_timing *b)
{
    if (!a || !b)
        return a == b;
    size_t links = offsetof(psi_timing, throughput);
    return !memcmp((const char *)a + links, (const char *)b + links, sizeof *a - links) &&
           !memcmp(psi_groups_of(a), psi_groups_of(b), a->group_count * sizeof(psi_uop_group)) &&
           !memcmp(psi_follow(&a->rules), psi_follow(&b->rules),
                   a->rule_count * sizeof(psi_latency_rule)) &&
           same_timing(variant(&a->indexed), variant(&b->indexed)) &&
           same_timing(variant(&a->same_reg), variant(&b->same_reg));
}

void assert_same_figures(const ps_uarch *a, const ps_uarch *b)
{
    ck_assert_uint_eq(a->port_count, b->port_count);
    ck_assert_uint_eq(a->resource_count, b->resource_count);
    ck_assert_mem_eq(psi_resources_of(a), psi_resources_of(b),
                     a->resource_count * sizeof(ps_resource));
    ck_assert_mem_eq(a->extensions, b->extensions, sizeof a->extensions);
    ck_assert_mem_eq(&a->pipeline, &b->pipeline, sizeof a->pipeline);
    for (uint32_t i = 0; i < ps_form_count(); i++)
        if (!same_timing(psi_timing_of(a, ps_form_at(i)), psi_timing_of(b, ps_form_at(i))))
            ck_abort_msg("%s differs on %s", ps_form_name(ps_form_at(i)), ps_uarch_name(a));
}

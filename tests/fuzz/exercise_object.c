#include <string.h>

#include "fuzz.h"

enum {
    MOST_FUNCTIONS = 64 /* that are searched, as a few bytes can describe very many */
};

static void load_path(const ps_code *code, const ps_span *path, uint32_t count, ps_block *block)
{
    static ps_decoder *decoder;
    REQUIRE(decoder || !ps_decoder_new(NULL, &decoder, NULL));
    ps_load_opts opts = {.size = sizeof opts,
                         .flags = code->flags & PS_CODE_32_BIT ? PS_LOAD_32_BIT : 0,
                         .reloc_count = code->reloc_count,
                         .relocs = code->relocs,
                         .decoder = decoder};
    for (uint32_t i = 0; i < count; i++) {
        REQUIRE(path[i].offset < code->size && path[i].size <= code->size - path[i].offset);
        opts.address = code->address + path[i].offset;
        ps_error err = {0};
        const uint8_t *piece = code->bytes + path[i].offset;
        explained(ps_block_load(block, piece, (size_t)path[i].size, &opts, &err), &err);
        opts.flags |= PS_LOAD_APPEND;
    }
}

void exercise_code(const ps_code *code, uint32_t loop_flags)
{
    const uint64_t no_return[] = {code->address, PS_LOOPS_SYMBOL + 2};
    ps_loops_opts opts = {.size = sizeof opts,
                          .flags = loop_flags,
                          .address = code->address,
                          .reloc_count = code->reloc_count,
                          .relocs = code->relocs,
                          .own_symbol = code->section + 1,
                          .no_return = no_return,
                          .no_return_count = no_return[0] < no_return[1] ? 2 : 0};
    opts.flags |= code->flags & PS_CODE_32_BIT ? PS_LOOPS_32_BIT : 0;
    ps_loops *loops = ps_loops_new(NULL);
    ps_block *block = ps_block_new(NULL);
    ps_error err = {0};
    explained(ps_loops_find(loops, code->bytes, (size_t)code->size, &opts, &err), &err);
    REQUIRE(ps_loops_code_size(loops) <= code->size && ps_loops_bad_bytes(loops) <= code->size);
    for (uint32_t i = 0; i < ps_loops_count(loops); i++) {
        uint32_t count;
        const ps_span *path = ps_loops_path(loops, i, &count);
        REQUIRE(path && count);
        load_path(code, path, count, block);
        char text[40];
        ps_loops_describe(loops, i, text, sizeof text);
    }
    ps_block_free(block);
    ps_loops_free(loops);
}

static void check_code(const ps_object *object, const ps_code *code)
{
    REQUIRE(code->section < ps_object_section_count(object));
    REQUIRE(strlen(code->name) + strlen(code->member) < SIZE_MAX / 2); /* both end somewhere */
    for (uint64_t i = 1; i < code->reloc_count; i++)
        REQUIRE(code->relocs[i - 1].address <= code->relocs[i].address);
}

static const char *demangle(void *user, const char *name)
{
    (void)user;
    return *name == '_' ? name + 1 : NULL;
}

static ps_status find(const ps_object *object, const char *name)
{
    ps_find_opts opts = {.size = sizeof opts, .demangle = demangle};
    uint32_t index;
    uint32_t count;
    ps_error err = {0};
    ps_status status = ps_object_find(object, name, &opts, &index, 1, &count, &err);
    REQUIRE(explained(status, &err) || (count && index < ps_object_function_count(object)));
    return status;
}

void exercise_object(const ps_object *object)
{
    ps_code code;
    for (uint32_t i = 0; !ps_object_section(object, i, &code, sizeof code); i++) {
        check_code(object, &code);
        ps_span span = {0};
        while (!ps_find_marked(code.bytes, (size_t)code.size, &span, NULL))
            REQUIRE(span.offset + span.size <= code.size);
    }
    for (uint32_t i = 0; i < MOST_FUNCTIONS && !ps_object_function(object, i, &code, sizeof code);
         i++) {
        check_code(object, &code);
        exercise_code(&code, code.flags & PS_CODE_GAP ? PS_LOOPS_REACHABLE : 0);
        if (i == 0)
            find(object, code.name);
    }
    find(object, "ns::sum(int)");
}

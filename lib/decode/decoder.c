#include "decode/decoder.h"

#include <string.h>

#include "base/error.h"

/* 200,000 instructions from BHive's blocks have 840 shapes and 17,600 skeletons. */
enum {
    SKELETON_CAPACITY = 32768,
    SHAPE_CAPACITY = 4096
};

typedef struct shape_record {
    uint64_t key;
    psi_recipe recipe;
} shape_record;

_Static_assert(sizeof(psi_shape) == sizeof(uint64_t), "a shape is its own key");

/* The decoder and its caches are one allocation, most of which may never be touched. */
typedef struct extents {
    size_t shapes, skeletons, end;
} extents;

static extents decoder_extents(void)
{
    extents at = {.shapes = (sizeof(ps_decoder) + 15) & ~(size_t)15};
    at.skeletons = at.shapes + psi_memo_size(SHAPE_CAPACITY, sizeof(shape_record));
    at.end = at.skeletons + psi_memo_size(SKELETON_CAPACITY, sizeof(psi_skeleton_record));
    return at;
}

ps_status ps_decoder_new(const ps_allocator *allocator, ps_decoder **out, ps_error *err)
{
    if (!out)
        return PSI_FAIL(err, PS_E_ARG, "ps_decoder_new needs a place for the decoder");
    *out = NULL;
    ps_allocator ours;
    ps_status status = psi_allocator_init(&ours, allocator, err);
    if (!status)
        status = psi_check_capstone(err);
    if (status)
        return status;

    extents at = decoder_extents();
    ps_decoder *decoder = psi_alloc(&ours, at.end);
    if (!decoder)
        return PSI_OUT_OF_MEMORY(err);
    *decoder = (ps_decoder){.allocator = ours};
    psi_memo_init(&decoder->shapes, (char *)decoder + at.shapes, SHAPE_CAPACITY,
                  sizeof(shape_record));
    psi_memo_init(&decoder->skeletons, (char *)decoder + at.skeletons, SKELETON_CAPACITY,
                  sizeof(psi_skeleton_record));
    *out = decoder;
    return PS_SUCCESS;
}

void ps_decoder_free(ps_decoder *decoder)
{
    if (!decoder)
        return;
    psi_disassembler_close(&decoder->disassembler);
    ps_allocator allocator = decoder->allocator;
    psi_release(&allocator, decoder, decoder_extents().end);
}

ps_status psi_decode_new_skeleton(ps_decoder *decoder, const psi_layout *layout,
                                  const uint8_t *code, psi_insn *out, ps_error *err)
{
    bool caches = decoder->shapes.capacity != 0;
    psi_shape shape = psi_shape_of(layout, code);
    shape_record fresh;
    memcpy(&fresh.key, &shape, sizeof fresh.key);
    const shape_record *known = psi_memo_find(&decoder->shapes, fresh.key);
    if (!known) {
        ps_status status = psi_recipe_for(&decoder->disassembler, &shape, &fresh.recipe, err);
        if (status)
            return status;
        known = &fresh;
        if (caches)
            *(shape_record *)psi_memo_add(&decoder->shapes, fresh.key) = fresh;
    }
    psi_recipe_follow(&known->recipe, layout, code, out);

    /* Only known forms go in, since the name of a 3DNow! instruction depends on its last byte. */
    uint64_t key = psi_skeleton_key(layout, code);
    if (caches && key && out->form)
        ((psi_skeleton_record *)psi_memo_add(&decoder->skeletons, key))->insn = *out;
    return PS_SUCCESS;
}

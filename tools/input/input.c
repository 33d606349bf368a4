#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "state.h"

static ps_status read_content(input *in, input_error *err)
{
    if (!in->opts.text) {
        in->name = input_file_name(in->opts.path);
        return input_read_file(in->opts.path, INPUT_FILE_LIMIT, &in->file, err);
    }
    in->name = in->opts.kind == INPUT_HEX ? "hex" : "text";
    in->file = (input_file){(uint8_t *)strdup(in->opts.text), strlen(in->opts.text)};
    return in->file.bytes ? PS_SUCCESS : INPUT_OUT_OF_MEMORY(err);
}

ps_status input_open(const input_opts *opts, input **out, input_error *err)
{
    *out = NULL;
    input *in = calloc(1, sizeof *in);
    if (!in)
        return INPUT_OUT_OF_MEMORY(err);
    in->opts = *opts;
    in->loops = ps_loops_new(NULL);
    ps_status status = in->loops ? read_content(in, err) : INPUT_OUT_OF_MEMORY(err);
    if (!status)
        status = input_recognise(in, err);
    if (!status && !input_find_no_return(in))
        status = INPUT_OUT_OF_MEMORY(err);
    if (!status)
        status = input_select(in, err);
    if (!status && in->notes.failed)
        status = INPUT_OUT_OF_MEMORY(err);
    if (status)
        input_close(in);
    else
        *out = in;
    return status;
}

void input_close(input *in)
{
    if (!in)
        return;
    for (size_t i = 0; i < input_region_count(in); i++)
        free(((input_stored_region *)in->regions.data)[i].strings);
    free(in->regions.data);
    free(in->pieces.data);
    free(in->no_return.data);
    free(in->notes.data);
    free(in->comment_regions.data);
    input_demangler_free(&in->demangler);
    ps_loops_free(in->loops);
    ps_object_free(in->object);
    free(in->file.bytes);
    free(in);
}

void input_add_note(input *in, const char *format, ...)
{
    char note[1024];
    va_list args;
    va_start(args, format);
    vsnprintf(note, sizeof note, format, args);
    va_end(args);
    input_make_printable(note);
    input_append(&in->notes, note, strlen(note) + 1);
}

const char *input_note(const input *in, size_t index)
{
    for (size_t at = 0; at < in->notes.size; at += strlen(in->notes.data + at) + 1)
        if (!index--)
            return in->notes.data + at;
    return NULL;
}

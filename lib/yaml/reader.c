#include "yaml/reader.h"

#include <string.h>
#include <yaml.h>

#include "base/error.h"
#include "base/writer.h"

enum {
    LONGEST_SOURCE_NAME = 64
};

typedef struct loader {
    psi_reader *reader;
    struct {
        size_t node, children;
    } open[PSI_YAML_MAX_DEPTH];
    uint32_t depth, documents;
} loader;

void psi_reader_fail(psi_reader *r, ps_status status, const psi_node *at, const char *format, ...)
{
    r->status = status;
    if (!r->err)
        return;
    char message[sizeof r->err->message];
    psi_writer w = psi_writer_to_string(message, sizeof message);
    if (r->source_name) {
        /* A long path must leave room for the cause. */
        size_t length = strlen(r->source_name);
        size_t cut = length > LONGEST_SOURCE_NAME ? length - LONGEST_SOURCE_NAME : 0;
        psi_print(&w, "%s%s:", cut ? "..." : "", r->source_name + cut);
        if (at)
            psi_print(&w, "%u:%u:", at->line, at->column);
        psi_putc(&w, ' ');
    } else if (at) {
        psi_print(&w, "line %u, column %u: ", at->line, at->column);
    }
    va_list args;
    va_start(args, format);
    psi_vprint(&w, format, args);
    va_end(args);
    psi_writer_finish(&w);
    psi_set_error(r->err, status, "%s", message);
    r->err->line = at ? at->line : 0;
    r->err->column = at ? at->column : 0;
}

static psi_node node_at(yaml_mark_t mark)
{
    return (psi_node){
        .line = (uint32_t)mark.line + 1, .column = (uint32_t)mark.column + 1, .span = 1};
}

/* libyaml gives only a byte offset for a fault in the encoding. */
static psi_node node_at_offset(const unsigned char *yaml, size_t offset, yaml_encoding_t encoding)
{
    bool big_endian = encoding == YAML_UTF16BE_ENCODING;
    size_t unit = big_endian || encoding == YAML_UTF16LE_ENCODING ? 2 : 1;
    size_t bom = unit == 2 ? 2 : offset >= 3 && !memcmp(yaml, "\xef\xbb\xbf", 3) ? 3 : 0;
    psi_node at = {.line = 1, .column = 1};
    for (size_t i = bom; i + unit <= offset; i += unit) {
        uint32_t c = unit == 1 ? yaml[i] : yaml[i + big_endian] | yaml[i + !big_endian] << 8;
        if (c == '\n') {
            at.line++;
            at.column = 1;
        } else if (unit == 2 || (c & 0xc0) != 0x80) {
            at.column++;
        }
    }
    return at;
}

/* Text pasted from a web page often has one. libyaml stumbles on that line or the next. */
static uint32_t line_of_no_break_space(const char *yaml, size_t n, uint32_t failed_line)
{
    uint32_t line = 1;
    for (size_t i = 0; i + 1 < n && line <= failed_line; i++) {
        if (line + 1 >= failed_line && !memcmp(yaml + i, "\xc2\xa0", 2))
            return line;
        line += yaml[i] == '\n';
    }
    return 0;
}

static bool explain_failure(psi_reader *r, const yaml_parser_t *parser, const char *yaml, size_t n)
{
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        return PSI_NO_MEMORY(r);
    if (parser->error == YAML_READER_ERROR) {
        psi_node at = node_at_offset((const unsigned char *)yaml,
                                     PSI_MIN(parser->problem_offset, n), parser->encoding);
        return PSI_REJECT(r, &at, "%s; the file must be text in UTF-8, or in UTF-16 with a BOM",
                          parser->problem);
    }
    psi_node at = node_at(parser->problem_mark);
    uint32_t line = line_of_no_break_space(yaml, n, at.line);
    if (line && parser->encoding == YAML_UTF8_ENCODING)
        return PSI_REJECT(r, &at, "%s; line %u has a no-break space (U+00A0)", parser->problem,
                          line);
    if (strstr(parser->problem, "cannot start any token")) {
        yaml_char_t c = *parser->buffer.pointer;
        if (c == '\t')
            return PSI_REJECT(r, &at, "a tab; YAML is indented with spaces");
        if (c > ' ' && c <= '~')
            return PSI_REJECT(r, &at, "the character %c cannot start a key or a value", c);
    }
    if (parser->context)
        return PSI_REJECT(r, &at, "%s %s from line %u", parser->problem, parser->context,
                          node_at(parser->context_mark).line);
    return PSI_REJECT(r, &at, "%s", parser->problem);
}

static bool add_node(loader *l, psi_node node, psi_node_kind kind)
{
    psi_reader *r = l->reader;
    if (r->nodes.count == PSI_YAML_MAX_NODES)
        return PSI_REFUSE(r, PS_E_LIMIT, &node, "more than %d values", PSI_YAML_MAX_NODES);
    if (l->depth) {
        const psi_node *parent = (psi_node *)r->nodes.items + l->open[l->depth - 1].node;
        bool is_key = l->open[l->depth - 1].children++ % 2 == 0 && parent->kind == PSI_NODE_MAP;
        if (is_key && kind != PSI_NODE_SCALAR)
            return PSI_REJECT(r, &node, "a key must be plain text");
    }
    psi_node *added = psi_array_add(r->allocator, &r->nodes, 1, sizeof node);
    if (!added)
        return PSI_NO_MEMORY(r);
    *added = node;
    added->kind = kind;
    return true;
}

static bool add_scalar(loader *l, psi_node node, const yaml_char_t *value, size_t length)
{
    psi_reader *r = l->reader;
    if (memchr(value, '\0', length))
        return PSI_REJECT(r, &node, "a NUL character in a value");
    char *copy = psi_array_add(r->allocator, &r->text, length + 1, 1);
    if (!copy)
        return PSI_NO_MEMORY(r);
    memcpy(copy, value, length);
    return add_node(l, node, PSI_NODE_SCALAR);
}

/* The depth limit also keeps libyaml from taking quadratic time over nested brackets. */
static bool open_node(loader *l, psi_node node, psi_node_kind kind)
{
    if (l->depth == PSI_YAML_MAX_DEPTH)
        return PSI_REFUSE(l->reader, PS_E_LIMIT, &node, "nested more than %d deep",
                          PSI_YAML_MAX_DEPTH);
    if (!add_node(l, node, kind))
        return false;
    l->open[l->depth].node = l->reader->nodes.count - 1;
    l->open[l->depth++].children = 0;
    return true;
}

static void close_node(loader *l)
{
    psi_array *nodes = &l->reader->nodes;
    size_t index = l->open[--l->depth].node;
    ((psi_node *)nodes->items)[index].span = (uint32_t)(nodes->count - index);
}

static bool take_event(loader *l, const yaml_event_t *event)
{
    psi_node at = node_at(event->start_mark);
    switch (event->type) {
    case YAML_DOCUMENT_START_EVENT:
        return !l->documents++ || PSI_REJECT(l->reader, &at, "a second document; a file holds one");
    case YAML_ALIAS_EVENT:
        return PSI_REJECT(l->reader, &at,
                          "`*%.32s` is a YAML alias, which this format does not allow; "
                          "a uop needs its count, as in `1*p01`",
                          (const char *)event->data.alias.anchor);
    case YAML_SCALAR_EVENT:
        return add_scalar(l, at, event->data.scalar.value, event->data.scalar.length);
    case YAML_SEQUENCE_START_EVENT:
        return open_node(l, at, PSI_NODE_LIST);
    case YAML_MAPPING_START_EVENT:
        return open_node(l, at, PSI_NODE_MAP);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        close_node(l);
        return true;
    default:
        return true;
    }
}

static bool take_events(psi_reader *r, yaml_parser_t *parser, const char *yaml, size_t n)
{
    loader l = {.reader = r};
    for (bool ended = false; !ended;) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event))
            return explain_failure(r, parser, yaml, n);
        ended = event.type == YAML_STREAM_END_EVENT;
        bool taken = take_event(&l, &event);
        yaml_event_delete(&event);
        if (!taken)
            return false;
    }
    return true;
}

/* Only now has the text stopped moving. */
static void attach_text(psi_reader *r)
{
    psi_node *nodes = r->nodes.items;
    const char *text = r->text.items;
    for (size_t i = 0; i < r->nodes.count; i++) {
        nodes[i].text = nodes[i].kind == PSI_NODE_SCALAR ? text : "";
        if (nodes[i].kind == PSI_NODE_SCALAR)
            text += strlen(text) + 1;
    }
}

/* libyaml takes quadratic time over %TAG directives before it gives any event, so they are looked
 * for in the bytes. Passing over NULs finds them in UTF-16 too. */
static bool has_no_tag_directive(psi_reader *r, const char *yaml, size_t n)
{
    static const char directive[] = "%TAG";
    psi_node at = {.line = 1, .column = 1};
    size_t matched = 0;
    for (size_t i = 0; i < n && directive[matched]; i++) {
        if (yaml[i])
            matched = yaml[i] == directive[matched] ? matched + 1 : yaml[i] == '%';
        at.line += yaml[i] == '\n';
    }
    return directive[matched] || PSI_REJECT(r, &at, "this format does not allow `%s`", directive);
}

bool psi_reader_load(psi_reader *r, const char *yaml, size_t n)
{
    if (n > PSI_YAML_MAX_BYTES)
        return PSI_REFUSE(r, PS_E_LIMIT, NULL, "a database may have %d MiB at most",
                          PSI_YAML_MAX_BYTES >> 20);
    if (!has_no_tag_directive(r, yaml, n))
        return false;
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return PSI_NO_MEMORY(r);
    yaml_parser_set_input_string(&parser, (const unsigned char *)(n ? yaml : ""), n);
    bool loaded = take_events(r, &parser, yaml, n);
    yaml_parser_delete(&parser);
    if (!loaded)
        return false;
    if (!r->nodes.count)
        return PSI_REJECT(r, (&(psi_node){.line = 1, .column = 1}), "the database is empty");
    attach_text(r);
    r->root = r->nodes.items;
    return true;
}

void psi_reader_free(psi_reader *r)
{
    psi_array_free(r->allocator, &r->nodes, sizeof(psi_node));
    psi_array_free(r->allocator, &r->text, 1);
    r->root = NULL;
}

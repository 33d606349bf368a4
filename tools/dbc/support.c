#include "support.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/writer.h"
#include "yaml/values.h"

enum {
    MESSAGE_SIZE = 1024,
    READ_CHUNK = 1 << 16
};

typedef union allocation {
    struct {
        union allocation *previous, *next;
    } list;
    max_align_t alignment;
} allocation;

static allocation live;
static ps_error last_error;

static void release(void *user, void *p, size_t n)
{
    (void)user, (void)n;
    allocation *a = (allocation *)p - 1;
    a->list.previous->list.next = a->list.next;
    if (a->list.next)
        a->list.next->list.previous = a->list.previous;
    free(a);
}

static void release_all(void)
{
    for (allocation *a = live.list.next, *next; a; a = next) {
        next = a->list.next;
        free(a);
    }
}

static void *allocate(void *user, size_t n, size_t align)
{
    (void)user, (void)align;
    static bool registered;
    if (!registered)
        registered = !atexit(release_all);
    allocation *a = malloc(sizeof *a + n);
    if (!a)
        dbc_fail("out of memory");
    a->list.previous = &live;
    a->list.next = live.list.next;
    if (a->list.next)
        a->list.next->list.previous = a;
    live.list.next = a;
    return a + 1;
}

const ps_allocator dbc_allocator = {
    .size = sizeof(ps_allocator), .alloc = allocate, .release = release};

void dbc_fail(const char *format, ...)
{
    char message[MESSAGE_SIZE];
    psi_writer w = psi_writer_to_string(message, sizeof message);
    va_list args;
    va_start(args, format);
    psi_vprint(&w, format, args);
    va_end(args);
    psi_writer_finish(&w);
    fprintf(stderr, "dbc: %s\n", message);
    exit(EXIT_FAILURE);
}

void dbc_stop(void)
{
    dbc_fail("%s", last_error.message);
}

psi_reader *dbc_read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        dbc_fail("%s: %s", path, strerror(errno));
    psi_array text = {0};
    for (size_t got = READ_CHUNK; got == READ_CHUNK; text.count -= READ_CHUNK - got)
        got = fread(dbc_add(&text, READ_CHUNK, 1), 1, READ_CHUNK, file);
    if (ferror(file))
        dbc_fail("%s: %s", path, strerror(errno));
    fclose(file);

    psi_reader *r = dbc_new(1, sizeof *r);
    *r = (psi_reader){.allocator = &dbc_allocator, .source_name = path, .err = &last_error};
    dbc_check(psi_reader_load(r, text.items, text.count) && psi_read_format(r));
    psi_array_free(&dbc_allocator, &text, 1);
    return r;
}

void *dbc_add(psi_array *array, size_t count, size_t item_size)
{
    void *first = psi_array_add(&dbc_allocator, array, count, item_size);
    if (!first)
        dbc_fail("out of memory");
    return first;
}

void *dbc_new(size_t count, size_t item_size)
{
    return dbc_add(&(psi_array){0}, count, item_size);
}

uint32_t dbc_keep(psi_pool *pool, const void *data, size_t n)
{
    uint32_t offset;
    if (!psi_pool_add(&dbc_allocator, pool, data, n, &offset))
        dbc_fail("out of memory");
    return offset;
}

uint32_t dbc_keep_text(psi_pool *pool, const char *text)
{
    return dbc_keep(pool, text, strlen(text) + 1);
}

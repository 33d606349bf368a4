/* Finding functions by the names that people call them. */
#include <string.h>

#include "base/names.h"
#include "base/sized.h"
#include "base/writer.h"
#include "object/object.h"

enum {
    SUGGESTIONS = 3,
    LIST_SIZE = 96 /* what a message has room for, after the name that was asked for */
};

/* Only the best kind of match that occurs is reported. */
typedef enum match {
    MATCH_NONE,
    MATCH_UNQUALIFIED, /* `f` for ns::f */
    MATCH_UNDERSCORED, /* `f` for _f */
    MATCH_FULL
} match;

typedef struct text {
    const char *data;
    size_t length;
} text;

static text whole(const char *name)
{
    size_t length = 0;
    while (length < PSI_NAME_LIMIT && name[length])
        length++;
    return (text){name, length};
}

static text after(text t, size_t n)
{
    return (text){t.data + n, t.length - n};
}

static bool begins(text t, const char *prefix)
{
    return t.length >= strlen(prefix) && !memcmp(t.data, prefix, strlen(prefix));
}

static bool contains(text t, const char *part)
{
    for (; t.length; t = after(t, 1))
        if (begins(t, part))
            return true;
    return false;
}

/* Whether what follows a name still means that function: a version, a clone, or parameters. */
static bool is_decoration(text rest)
{
    if (!rest.length)
        return true;
    if (contains(rest, ".cold") || contains(rest, ".resolver") || begins(rest, "@plt"))
        return false;
    if (rest.data[0] == '@' || rest.data[0] == '.')
        return true;
    if (!strchr("(<[ ", rest.data[0]))
        return false;
    /* In `f(int)::{lambda}` or `f<int>::g`, f is only the scope. */
    int depth = 0;
    for (; rest.length; rest = after(rest, 1)) {
        depth +=
            (*rest.data == '(' || *rest.data == '<') - (*rest.data == ')' || *rest.data == '>');
        if (!depth && begins(rest, "::"))
            return false;
    }
    return true;
}

/* Spaces are ignored, so that `f(float *, int)` finds `f(float*, int)`. */
static bool is_called(text name, const char *wanted)
{
    for (; *wanted; wanted++) {
        if (*wanted == ' ')
            continue;
        while (begins(name, " "))
            name = after(name, 1);
        if (!name.length || *name.data != *wanted)
            return false;
        name = after(name, 1);
    }
    return is_decoration(name);
}

/* A demangled name, without a template's return type and without its parameters. */
static text qualified_name(text name)
{
    size_t start = 0;
    int depth = 0;
    for (size_t i = 0; i < name.length; i++) {
        text rest = after(name, i);
        if (!depth && begins(rest, "operator"))
            break;
        if (begins(rest, "(anonymous namespace)")) {
            i += strlen("(anonymous namespace)") - 1;
            continue;
        }
        if (!depth && *rest.data == '(')
            return (text){name.data + start, i - start};
        if (!depth && *rest.data == ' ')
            start = i + 1;
        depth += (*rest.data == '<') - (*rest.data == '>');
    }
    return after(name, start);
}

/* The length of the leading `scope::` of a qualified name, or 0. */
static size_t scope_length(text qualified)
{
    int depth = 0;
    for (size_t i = 0; i < qualified.length; i++) {
        depth += (qualified.data[i] == '<') - (qualified.data[i] == '>');
        if (!depth && begins(after(qualified, i), "::"))
            return i + 2;
    }
    return 0;
}

static text readable_name(const ps_find_opts *opts, const char *name)
{
    const char *demangled = opts->demangle && *name ? opts->demangle(opts->user, name) : NULL;
    return whole(demangled ? demangled : name);
}

static match compare(const ps_find_opts *opts, const char *symbol, const char *wanted)
{
    text name = whole(symbol);
    if (!name.length)
        return MATCH_NONE;
    if (is_called(name, wanted))
        return MATCH_FULL;
    if (begins(name, "_") && is_called(after(name, 1), wanted))
        return MATCH_UNDERSCORED;
    name = readable_name(opts, symbol);
    if (is_called(name, wanted))
        return MATCH_FULL;
    text qualified = qualified_name(name);
    for (match kind = MATCH_FULL;; kind = MATCH_UNQUALIFIED) {
        if (is_called(after(name, (size_t)(qualified.data - name.data)), wanted))
            return kind;
        size_t scope = scope_length(qualified);
        if (!scope)
            return MATCH_NONE;
        qualified = after(qualified, scope);
    }
}

/* The last part of a qualified name, without template arguments or a version. */
static text bare_name(text name)
{
    name = qualified_name(name);
    for (size_t scope; (scope = scope_length(name)) != 0;)
        name = after(name, scope);
    size_t n = 0;
    while (n < name.length && name.data[n] != '<' && name.data[n] != '@')
        n++;
    return (text){name.data, n};
}

/* UINT32_MAX if the name is not worth suggesting. */
static uint32_t distance(text name, text wanted)
{
    uint32_t edits = psi_name_distance(name.data, name.length, wanted.data, wanted.length);
    if (edits <= 1 + wanted.length / 3)
        return edits;
    for (text rest = name; wanted.length > 2 && rest.length >= wanted.length; rest = after(rest, 1))
        if (psi_same_name(rest.data, wanted.length, wanted.data, wanted.length))
            return edits;
    return UINT32_MAX;
}

typedef struct suggestion {
    const char *name;
    uint32_t distance;
} suggestion;

static void consider(suggestion *best, suggestion next)
{
    for (size_t i = 0; i < SUGGESTIONS && next.name; i++) {
        if (best[i].name && !strncmp(best[i].name, next.name, PSI_NAME_LIMIT))
            return;
        if (!best[i].name || next.distance < best[i].distance) {
            suggestion displaced = best[i];
            best[i] = next;
            next = displaced;
        }
    }
}

static ps_status not_found(const ps_object *object, const ps_find_opts *opts, const char *wanted,
                           ps_error *err)
{
    const ps_code *functions = object->functions.items;
    suggestion best[SUGGESTIONS] = {{0}};
    text bare = bare_name(whole(wanted));
    for (size_t i = 0; err && i < object->functions.count; i++)
        if (functions[i].name[0]) {
            text name = bare_name(readable_name(opts, functions[i].name));
            consider(best, (suggestion){functions[i].name, distance(name, bare)});
        }
    if (!best[0].name)
        return PSI_FAIL(err, PS_E_NOT_FOUND, "no function '%.60s': the file names no functions",
                        wanted);
    bool near = best[0].distance != UINT32_MAX;
    char list[LIST_SIZE];
    psi_writer w = psi_writer_to_string(list, sizeof list);
    for (size_t i = 0; i < SUGGESTIONS && best[i].name; i++) {
        text name = qualified_name(readable_name(opts, best[i].name));
        if (i &&
            (w.total + 2 + name.length >= sizeof list || (near && best[i].distance == UINT32_MAX)))
            break;
        psi_puts(&w, i ? ", " : "");
        psi_put(&w, name.data, name.length);
    }
    psi_writer_finish(&w);
    return PSI_FAIL(err, PS_E_NOT_FOUND, "no function '%.60s'; %s %s%s", wanted,
                    near ? "did you mean" : "its functions include", list, near ? "?" : "");
}

ps_status ps_object_find(const ps_object *object, const char *name, const ps_find_opts *opts,
                         uint32_t *indices, uint32_t capacity, uint32_t *count, ps_error *err)
{
    if (!object || !name || !*name || !count || (!indices && capacity))
        return PSI_FAIL(err, PS_E_ARG, "ps_object_find needs an object, a name and a count");
    *count = 0;
    ps_find_opts ours;
    ps_status status = psi_copy_in(&ours, sizeof ours, opts, 0, "ps_find_opts", err);
    if (status)
        return status;
    const ps_code *functions = object->functions.items;
    const uint8_t *previous = NULL;
    match best = MATCH_NONE;
    for (uint32_t i = 0; i < object->functions.count; i++) {
        match kind = compare(&ours, functions[i].name, name);
        if (kind > best) {
            best = kind;
            *count = 0;
        } else if (!kind || kind < best || functions[i].bytes == previous) {
            continue;
        }
        previous = functions[i].bytes;
        if (*count < capacity)
            indices[*count] = i;
        ++*count;
    }
    return *count ? PS_SUCCESS : not_found(object, &ours, name, err);
}

#include "base/writer.h"

#include <string.h>

enum {
    MAX_DECIMALS = 9,
    NUMBER_SIZE = 40
};

typedef struct conversion {
    bool left, zero, is_long_long, is_size;
    int width, precision; /* precision is negative when absent */
} conversion;

psi_writer psi_writer_to_callback(ps_write_fn write, void *user, char *buffer, size_t capacity)
{
    return (psi_writer){.write = write, .user = user, .buffer = buffer, .capacity = capacity};
}

psi_writer psi_writer_to_string(char *out, size_t size)
{
    if (!out || !size)
        return (psi_writer){0};
    return (psi_writer){.buffer = out, .capacity = size - 1};
}

static void flush(psi_writer *w)
{
    if (w->used && !w->failed)
        w->failed = w->write(w->user, w->buffer, w->used) != 0;
    w->used = 0;
}

size_t psi_writer_finish(psi_writer *w)
{
    if (w->write)
        flush(w);
    else if (w->buffer)
        w->buffer[w->used] = '\0';
    return w->total;
}

void psi_put(psi_writer *w, const char *data, size_t n)
{
    w->total += n;
    while (n) {
        if (w->used == w->capacity) {
            if (!w->write)
                return;
            flush(w);
        }
        size_t piece = PSI_MIN(n, w->capacity - w->used);
        memcpy(w->buffer + w->used, data, piece);
        w->used += piece;
        data += piece;
        n -= piece;
    }
}

void psi_puts(psi_writer *w, const char *text)
{
    psi_put(w, text, strlen(text));
}

void psi_putc(psi_writer *w, char c)
{
    psi_put(w, &c, 1);
}

void psi_repeat(psi_writer *w, char c, size_t count)
{
    while (count--)
        psi_putc(w, c);
}

/* Digits are written backwards, ending at `end`. */
static char *digits(char *end, uint64_t value, unsigned base, int at_least)
{
    while (value || at_least > 0) {
        *--end = "0123456789abcdef"[value % base];
        value /= base;
        at_least--;
    }
    return end;
}

static char *fixed_point(char *end, double magnitude, int decimals)
{
    uint64_t scale = 1;
    for (int i = 0; i < decimals; i++)
        scale *= 10;
    /* The nudge makes a ratio such as 1.005 round as its decimal value does. */
    double scaled = magnitude * (double)scale + 0.5 + 1e-7;
    uint64_t units = scaled < 1e19 ? (uint64_t)scaled : UINT64_MAX;
    if (decimals) {
        end = digits(end, units % scale, 10, decimals);
        *--end = '.';
    }
    return digits(end, units / scale, 10, 1);
}

static void put_field(psi_writer *w, const conversion *c, bool negative, const char *text, size_t n)
{
    size_t length = n + negative;
    size_t padding = (size_t)c->width > length ? (size_t)c->width - length : 0;
    if (!c->left && !c->zero)
        psi_repeat(w, ' ', padding);
    if (negative)
        psi_putc(w, '-');
    if (!c->left && c->zero)
        psi_repeat(w, '0', padding);
    psi_put(w, text, n);
    if (c->left)
        psi_repeat(w, ' ', padding);
}

static int read_count(const char **format, va_list *args)
{
    if (**format == '*') {
        ++*format;
        return va_arg(*args, int);
    }
    int count = 0;
    while (**format >= '0' && **format <= '9')
        count = count * 10 + (*(*format)++ - '0');
    return count;
}

static conversion read_conversion(const char **format, va_list *args)
{
    conversion c = {.precision = -1};
    for (; **format == '-' || **format == '0'; ++*format)
        *(**format == '-' ? &c.left : &c.zero) = true;
    c.width = read_count(format, args);
    if (c.width < 0) {
        c.left = true;
        c.width = -c.width;
    }
    if (**format == '.') {
        ++*format;
        c.precision = read_count(format, args);
    }
    for (; **format == 'l' || **format == 'z'; ++*format)
        *(**format == 'l' ? &c.is_long_long : &c.is_size) = true;
    return c;
}

static uint64_t read_unsigned(const conversion *c, va_list *args)
{
    if (c->is_long_long)
        return va_arg(*args, unsigned long long);
    if (c->is_size)
        return va_arg(*args, size_t);
    return va_arg(*args, unsigned);
}

static void put_conversion(psi_writer *w, const conversion *c, char type, va_list *args)
{
    char number[NUMBER_SIZE];
    char *end = number + sizeof number;
    char *start = end;
    bool negative = false;
    if (type == 's') {
        const char *text = va_arg(*args, const char *);
        size_t n = 0;
        while ((c->precision < 0 || n < (size_t)c->precision) && text[n])
            n++;
        put_field(w, c, false, text, n);
        return;
    }
    if (type == 'd') {
        int64_t value = c->is_long_long ? va_arg(*args, long long) : (long long)va_arg(*args, int);
        negative = value < 0;
        start = digits(end, negative ? 0 - (uint64_t)value : (uint64_t)value, 10, 1);
    } else if (type == 'u' || type == 'x') {
        start = digits(end, read_unsigned(c, args), type == 'x' ? 16 : 10, 1);
    } else if (type == 'f') {
        double value = va_arg(*args, double);
        negative = value < 0;
        start = fixed_point(end, negative ? -value : value,
                            c->precision < 0 ? 6 : PSI_MIN(c->precision, MAX_DECIMALS));
    } else {
        *--start = (char)(type == 'c' ? va_arg(*args, int) : type);
    }
    put_field(w, c, negative, start, (size_t)(end - start));
}

void psi_vprint(psi_writer *w, const char *format, va_list args)
{
    va_list rest;
    va_copy(rest, args);
    for (const char *mark; (mark = strchr(format, '%')) != NULL;) {
        psi_put(w, format, (size_t)(mark - format));
        format = mark + 1;
        conversion c = read_conversion(&format, &rest);
        if (*format)
            put_conversion(w, &c, *format++, &rest);
    }
    psi_puts(w, format);
    va_end(rest);
}

void psi_print(psi_writer *w, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    psi_vprint(w, format, args);
    va_end(args);
}

size_t psi_format(char *out, size_t size, const char *format, ...)
{
    psi_writer w = psi_writer_to_string(out, size);
    va_list args;
    va_start(args, format);
    psi_vprint(&w, format, args);
    va_end(args);
    return psi_writer_finish(&w);
}

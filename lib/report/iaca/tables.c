#include "report/iaca/tables.h"

#include <string.h>

enum {
    CELL_SIZE = 64,
    LISTING_MARGIN = 5 /* the CP cell and its bar */
};

/* One kind of table. A heading is the port's name at `indent`, then its pipe's at the cell's end.
 */
typedef struct style {
    uint8_t single, twin; /* cell widths, between the bars */
    uint8_t indent;
    uint8_t digits;      /* a port's figure is right-aligned in this many */
    uint8_t pipe_at;     /* where a pipe's figure starts */
    uint8_t pipe_digits; /* and is right-aligned in this many */
    char divider[12], data[12];
} style;

static const style narrow_totals = {6, 13, 2, 0, 8, 0, "-  DV  ", "-  D   "};
static const style wide_totals = {7, 15, 3, 4, 9, 4, "-  DV   ", "-   D   "};
static const style totals_30 = {7, 15, 3, 4, 9, 4, "-  DV   ", "-  D    "};
static const style listing_2x = {5, 11, 2, 0, 7, 0, "- DV  ", "-  D  "};
static const style listing_30 = {6, 13, 2, 0, 8, 4, "- DV    ", "-  D    "};

typedef struct table {
    psi_writer *w;
    const psi_iaca_sheet *sheet;
    const style *style;
} table;

/* As printf rounds: 0.25 is 0.2, and 0.75 is 0.8. */
static uint64_t tenths_of(double value)
{
    const double slack = 1e-9;
    uint64_t whole = (uint64_t)(value * 10 + slack);
    double rest = value * 10 - (double)whole;
    return whole + (rest > 0.5 + slack || (rest > 0.5 - slack && whole % 2));
}

static const char *pipe_heading(const table *t, uint32_t port)
{
    uint32_t pipe = t->sheet->pipes[port];
    return pipe == PSI_IACA_DIVIDER ? t->style->divider : pipe ? t->style->data : "";
}

/* Only a name longer than IACA's makes a cell wider. */
static size_t cell_width(const table *t, uint32_t port)
{
    size_t usual = t->sheet->pipes[port] ? t->style->twin : t->style->single;
    return PSI_MAX(usual, strlen(t->sheet->names[port]) + strlen(pipe_heading(t, port)) + 2);
}

/* Of the ports' cells, each with the bar that ends it. */
static size_t ports_width(const table *t)
{
    size_t width = 0;
    for (uint32_t port = 0; port < t->sheet->port_count; port++)
        width += cell_width(t, port) + 1;
    return width;
}

static void put_rule(psi_writer *w, size_t length)
{
    psi_repeat(w, '-', length);
    psi_putc(w, '\n');
}

static void put_headings(const table *t)
{
    for (uint32_t port = 0; port < t->sheet->port_count; port++) {
        const char *name = t->sheet->names[port];
        const char *pipe = pipe_heading(t, port);
        size_t room = cell_width(t, port) - strlen(name) - strlen(pipe);
        size_t indent = PSI_MIN(t->style->indent, room - 1);
        psi_print(t->w, "%*s%s%*s%s|", (int)indent, "", name, (int)(room - indent), "", pipe);
    }
}

static void format_figure(char *out, size_t size, double value, bool shows_zero)
{
    unsigned long long tenths = tenths_of(value);
    *out = '\0';
    if (tenths || shows_zero)
        psi_format(out, size, "%llu.%llu", tenths / 10, tenths % 10);
}

static void put_figures(const table *t, const psi_iaca_figures *figures, bool shows_zero)
{
    const style *s = t->style;
    for (uint32_t port = 0; port < t->sheet->port_count; port++) {
        char first[CELL_SIZE], second[CELL_SIZE], cell[CELL_SIZE];
        format_figure(second, sizeof second, figures->port[port], shows_zero);
        psi_format(first, sizeof first, " %*s", s->digits, second);
        format_figure(second, sizeof second, figures->pipe[port], shows_zero);
        if (t->sheet->pipes[port])
            psi_format(cell, sizeof cell, "%-*s %*s", s->pipe_at - 1, first, s->pipe_digits,
                       second);
        psi_print(t->w, "%-*s|", (int)cell_width(t, port), t->sheet->pipes[port] ? cell : first);
    }
}

static const style *totals_style(const psi_iaca_sheet *sheet)
{
    if (sheet->format == PS_FORMAT_IACA_30)
        return &totals_30;
    for (uint32_t port = 0; port < sheet->port_count; port++)
        if (tenths_of(PSI_MAX(sheet->totals.port[port], sheet->totals.pipe[port])) >= 1000)
            return &wide_totals;
    return &narrow_totals;
}

void psi_iaca_put_totals(psi_writer *w, const psi_iaca_sheet *sheet)
{
    table t = {w, sheet, totals_style(sheet)};
    size_t length = strlen("|  Port  |") + ports_width(&t);
    put_rule(w, length);
    psi_puts(w, "|  Port  |");
    put_headings(&t);
    psi_putc(w, '\n');
    put_rule(w, length);
    psi_puts(w, "| Cycles |");
    put_figures(&t, &sheet->totals, true);
    psi_putc(w, '\n');
    put_rule(w, length);
}

/* 3.0 has no CP column, but still draws its empty heading, over the last port. */
static void put_listing_headings(const table *t, int first_width, bool has_cp)
{
    static const char title[] = "Ports pressure in cycles";
    size_t last = has_cp ? LISTING_MARGIN : cell_width(t, t->sheet->port_count - 1) + 1;
    size_t width = ports_width(t) + (has_cp ? LISTING_MARGIN : 0);
    int room = (int)(width - last) - (int)sizeof title;
    int indent = PSI_MAX((room - (has_cp ? 0 : 4)) / 2, 0);
    psi_print(t->w, "|%-*s|%*s%s%*s|%*s|\n", first_width, " Num Of", indent, "", title,
              PSI_MAX(room - indent, 0), "", (int)last - 1, "");
    psi_print(t->w, "|%-*s|", first_width, "  Uops");
    put_headings(t);
    psi_puts(t->w, has_cp ? "    |\n" : "\n");
    put_rule(t->w, (size_t)first_width + 2 + width);
}

void psi_iaca_put_listing(psi_writer *w, const psi_iaca_sheet *sheet, const psi_iaca_blame *blame)
{
    bool has_cp = sheet->format != PS_FORMAT_IACA_30;
    int first_width = has_cp ? 8 : 10;
    table t = {w, sheet, has_cp ? &listing_2x : &listing_30};
    put_listing_headings(&t, first_width, has_cp);
    bool is_wide = sheet->starts_wide;
    for (uint32_t insn = 0; insn < sheet->view->insn_count && !w->failed; insn++) {
        psi_iaca_row row;
        psi_iaca_read_row(sheet, insn, &is_wide, &row);
        psi_print(w, "|   %-*s|", first_width - 3, row.count);
        put_figures(&t, &row.figures, false);
        if (has_cp)
            psi_puts(w, psi_iaca_is_critical(sheet, blame, &row) ? " CP |" : "    |");
        psi_print(w, " %s\n", row.text);
    }
}

void psi_iaca_put_latencies(psi_writer *w, const psi_iaca_sheet *sheet)
{
    static const char heading[] = "|  Uops  | Latency | Waiting |    |\n";
    psi_puts(w, "| Num Of |      Cycles       |    |\n");
    psi_puts(w, heading);
    put_rule(w, strlen(heading) - 1);
    bool is_wide = false;
    for (uint32_t insn = 0; insn < sheet->view->insn_count && !w->failed; insn++) {
        psi_iaca_row row;
        psi_iaca_read_row(sheet, insn, &is_wide, &row);
        psi_print(w, "|   %-5s| %7.1f | %7.1f | %2s | %s\n", row.count, row.cost.latency,
                  row.cost.wait, row.cost.flags & PS_INSN_ON_CHAIN ? "CP" : "", row.text);
    }
}

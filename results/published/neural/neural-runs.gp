# Redraw with: gnuplot neural-runs.gp

name = 'neural-runs'
data = name . '.csv'

# Colours that only tell series apart. None is orange or red, and each is dark enough for text.
set linetype 1 lc rgb '#5B49A8' lw 2.2
set linetype 2 lc rgb '#008A62' lw 2.2
set linetype 3 lc rgb '#B8509E' lw 2.2
set linetype 4 lc rgb '#937D00' lw 2.2
set linetype 5 lc rgb '#1593B0' lw 2.2
set linetype 6 lc rgb '#5E4B3C' lw 2.2
set linetype 7 lc rgb '#1F2F7A' lw 2.2
set linetype 8 lc rgb '#5C9218' lw 2.2
set linetype 9 lc rgb '#74246E' lw 2.2
set linetype 10 lc rgb '#5A7590' lw 2.2
set linetype 11 lc rgb '#14532D' lw 2.2
set linetype 12 lc rgb '#9370DB' lw 2.2
# Colours with a meaning: what diverges, what settles, what is exact, and what is only background.
set linetype 21 lc rgb '#D55000' lw 2.8
set linetype 22 lc rgb '#0072B2' lw 2.2
set linetype 23 lc rgb '#111111' lw 1.5
set linetype 24 lc rgb '#999999' lw 1.5
# Other shades of the first two, for several such lines in one panel.
set linetype 31 lc rgb '#8A2E00' lw 2.8
set linetype 32 lc rgb '#003A5E' lw 2.2
set linetype 41 lc rgb '#EE8433' lw 2.8
set linetype 42 lc rgb '#3FA0DC' lw 2.2
tints = '#F6C3A2 #BFDDF2 #BBBBBB #EEEEEE'
# The actions on a map. Neighbours in the list differ in lightness too.
categories = '#A295D8 #F5E7A1 #62B99E #F4CBE4 #BFA98F #C9ECEA #C877B2 #CDE3A6 #8FA5B8 #E4DFF5 #C2B03E #DDDDDD'
# Guides, text, quieter text, text on a bar, and the grid.
set linetype 25 lc rgb '#B5B5B5' lw 1
set linetype 26 lc rgb '#222222' lw 1
set linetype 27 lc rgb '#5F5F5F' lw 1
set linetype 28 lc rgb '#FFFFFF' lw 1
set linetype 29 lc rgb '#E6E6E6' lw 0.8
alarm = "set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb '#FDF0E7' fill solid 1 noborder"
rising = "set palette defined (0 '#FFFDE8', 1 '#E3EC7A', 2 '#8FD16A', 3 '#3FB08A', 4 '#8676BD')"
two_sided = "set palette defined (0 '#5BA3D0', 3.99 '#EAF3FA', 4.01 '#FCE9DB', 8 '#E8762C')"

set encoding utf8
set datafile separator comma
set datafile commentschars ''
set border 3 lc rgb '#8A8A8A' lw 1
set tics nomirror out scale 0.5 textcolor lt 27
set xtics offset 0, 0.45
set ytics offset 0.5, 0
set cbtics offset 0, 0.5 scale 0
set style fill solid 1 noborder
set clip two
set errorbars 0.8
unset key
clear_panel = 'unset label; unset arrow; unset object; unset colorbox; unset grid; unset logscale; \
    set format "%g"; set xtics autofreq; set ytics autofreq'
eval clear_panel
get(column) = strcol(column)
# gnuplot 5 reads a cell only up to its first comma.
same(cell, words) = strstrt(words . ',', cell . ',') == 1
is(column, words) = same(strcol(column), words)
clip(v, low, high) = v < low ? low : v > high ? high : v
log_of(v) = v > 0 ? log10(v) : NaN
positive(v) = v > 0 ? v : NaN
signed_log(v) = sgn(v) * log10(1 + abs(v))
# Pixels from the top left.
X(x) = x / width
Y(y) = 1 - y / height
up(y) = y / height

# Finds the ranges that are set, without drawing, and whether they are still those from (a, b) to (c, d).
$corners << END
1,1
2,2
END
measure(a, b, c, d) = 'set table $unused; plot $corners; unset table; \
    left = GPVAL_X_MIN; right = GPVAL_X_MAX; foot = GPVAL_Y_MIN; top = GPVAL_Y_MAX; \
    lowest = beyond(-20); highest = beyond(21); ' . \
    sprintf('same_x = is_at(left, %e) && is_at(right, %e); same_y = is_at(foot, %e) && is_at(top, %e)', a, c, b, d)
beyond(k) = is_log ? 10**clip(log10(foot) + k * (log10(top) - log10(foot)), -300., 300.) : foot + k * (top - foot)
between(v, a, b) = v >= (a < b ? a : b) - 1e-6 * abs(a < b ? a : b) && v <= (a < b ? b : a) + 1e-6 * abs(a < b ? b : a)
shown(x, y) = between(x, left, right) && between(y, foot, top)
is_at(v, a) = between(v, a, a)
level(y, pen) = shown(left, y) ? sprintf('set arrow from graph 0, first %e to graph 1, first %e nohead %s front', y, y, pen) : ''
mark(x, pen) = shown(x, foot) ? sprintf('set arrow from %e, graph 0 to %e, graph 1 nohead %s front', x, x, pen) : ''
# What lies more than 20 panels away is drawn as if there, since gnuplot would overflow.
near(v) = lowest < highest ? clip(v, lowest, highest) : clip(v, highest, lowest)

# An SVG file takes the reader's own sans-serif font.
plain(size) = sprintf('%s,%d', format eq 'svg' ? 'sans-serif' : 'DejaVu Sans', size)
bold(size) = sprintf('%s,%d', format eq 'svg' ? 'sans-serif Bold' : 'DejaVu Sans:Bold', size)
svg = "svg size width, height dynamic background 'white'"
png = 'pngcairo size 1.5 * width, 1.5 * height fontscale 1.125 linewidth 1.5 pointscale 2.1'
pdf = 'pdfcairo size width / 144, height / 144 fontscale 0.375 linewidth 1 pointscale 0.65'
terminal(format, size) = sprintf('set terminal %s noenhanced font plain(%d)', value(format), size)

# Each curve takes its rows and columns from the CSV file by their names. Guides are listed here.
set datafile columnheaders
set table $curve_1 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "1"))
unset table
set table $curve_2 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "2"))
unset table
set table $curve_3 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "3"))
unset table
set table $curve_4 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "4"))
unset table
set table $curve_5 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "5"))
unset table
set table $curve_6 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "6"))
unset table
set table $curve_7 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "7"))
unset table
set table $curve_8 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "8"))
unset table
set table $curve_9 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "9"))
unset table
set table $curve_10 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "10"))
unset table
set table $curve_11 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "11"))
unset table
set table $curve_12 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "12"))
unset table
set table $curve_13 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "13"))
unset table
set table $curve_14 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "14"))
unset table
set table $curve_15 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "15"))
unset table
set table $curve_16 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "16"))
unset table
set table $curve_17 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "17"))
unset table
set table $curve_18 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "18"))
unset table
set table $curve_19 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "19"))
unset table
set table $curve_20 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "20"))
unset table
set table $curve_21 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "21"))
unset table
set table $curve_22 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "22"))
unset table
set table $curve_23 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "23"))
unset table
set table $curve_24 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "All three") && is("series", "a single run") && is("run", "24"))
unset table
set table $curve_25 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "1"))
unset table
set table $curve_26 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "2"))
unset table
set table $curve_27 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "3"))
unset table
set table $curve_28 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "4"))
unset table
set table $curve_29 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "5"))
unset table
set table $curve_30 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "6"))
unset table
set table $curve_31 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "7"))
unset table
set table $curve_32 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "8"))
unset table
set table $curve_33 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "9"))
unset table
set table $curve_34 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "10"))
unset table
set table $curve_35 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "11"))
unset table
set table $curve_36 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "12"))
unset table
set table $curve_37 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "13"))
unset table
set table $curve_38 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "14"))
unset table
set table $curve_39 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "15"))
unset table
set table $curve_40 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "16"))
unset table
set table $curve_41 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "17"))
unset table
set table $curve_42 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "18"))
unset table
set table $curve_43 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "19"))
unset table
set table $curve_44 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "20"))
unset table
set table $curve_45 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "21"))
unset table
set table $curve_46 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "22"))
unset table
set table $curve_47 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "23"))
unset table
set table $curve_48 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "No bootstrapping") && is("series", "a single run") && is("run", "24"))
unset table
set table $curve_49 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "1"))
unset table
set table $curve_50 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "2"))
unset table
set table $curve_51 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "3"))
unset table
set table $curve_52 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "4"))
unset table
set table $curve_53 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "5"))
unset table
set table $curve_54 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "6"))
unset table
set table $curve_55 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "7"))
unset table
set table $curve_56 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "8"))
unset table
set table $curve_57 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "9"))
unset table
set table $curve_58 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "10"))
unset table
set table $curve_59 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "11"))
unset table
set table $curve_60 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "12"))
unset table
set table $curve_61 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "13"))
unset table
set table $curve_62 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "14"))
unset table
set table $curve_63 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "15"))
unset table
set table $curve_64 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "16"))
unset table
set table $curve_65 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "17"))
unset table
set table $curve_66 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "18"))
unset table
set table $curve_67 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "19"))
unset table
set table $curve_68 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "20"))
unset table
set table $curve_69 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "21"))
unset table
set table $curve_70 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "22"))
unset table
set table $curve_71 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "23"))
unset table
set table $curve_72 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "On-policy (longer runs)") && is("series", "a single run") && is("run", "24"))
unset table
set datafile nocolumnheaders

# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.
# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its line.
axes_1 = '\
    set xrange [0:2000]; \
    set yrange [0.001:1000000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_1 = '\
    plot $curve_1 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_2 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_3 using ($1):(near($2)) with lines lt 21 lw 1, \
        $curve_4 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_5 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_6 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_7 using ($1):(near($2)) with lines lt 21 lw 1, \
        $curve_8 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_9 using ($1):(near($2)) with lines lt 21 lw 1, \
        $curve_10 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_11 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_12 using ($1):(near($2)) with lines lt 21 lw 1, \
        $curve_13 using ($1):(near($2)) with lines lt 21 lw 1, \
        $curve_14 using ($1):(near($2)) with lines lt 21 lw 1, \
        $curve_15 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_16 using ($1):(near($2)) with lines lt 21 lw 1, \
        $curve_17 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_18 using ($1):(near($2)) with lines lt 21 lw 1, \
        $curve_19 using ($1):(near($2)) with lines lt 21 lw 1, \
        $curve_20 using ($1):(near($2)) with lines lt 21 lw 1, \
        $curve_21 using ($1):(near($2)) with lines lt 21 lw 1, \
        $curve_22 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_23 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_24 using ($1):(near($2)) with lines lt 22 lw 1'

axes_2 = '\
    set xrange [0:2000]; \
    set yrange [0.001:1000000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_2 = '\
    plot $curve_25 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_26 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_27 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_28 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_29 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_30 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_31 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_32 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_33 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_34 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_35 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_36 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_37 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_38 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_39 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_40 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_41 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_42 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_43 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_44 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_45 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_46 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_47 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_48 using ($1):(near($2)) with lines lt 22 lw 1'

axes_3 = '\
    set xrange [0:20000]; \
    set yrange [0.001:1000000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_3 = '\
    plot $curve_49 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_50 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_51 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_52 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_53 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_54 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_55 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_56 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_57 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_58 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_59 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_60 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_61 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_62 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_63 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_64 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_65 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_66 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_67 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_68 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_69 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_70 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_71 using ($1):(near($2)) with lines lt 22 lw 1, \
        $curve_72 using ($1):(near($2)) with lines lt 22 lw 1'

# To draw less: gnuplot -e "formats = 'svg'; phone_formats = ''" neural-runs.gp
if (!exists('formats')) { formats = 'svg png pdf' }
if (!exists('phone_formats')) { phone_formats = 'svg' }
width = 1000.0
height = 431.0
do for [format in formats] {
    eval terminal(format, 14)
    set output name . '.' . format
    set multiplot

    eval axes_1
    eval measure(0, 0.001, 2000, 1000000)
    set margins at screen X(111), at screen X(365), at screen Y(351), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "500" 500, "1,000" 1000, "1,500" 1500, "2,000" 2000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (shown(1540, 31622.78)) { set label "11 of 24" at first 1540, 31622.78 offset screen X(0.0), up(9.5) center font plain(15) tc lt 26 front }
    if (shown(1540, 31622.78)) { set label "blow up" at first 1540, 31622.78 offset screen X(0.0), up(-9.5) center font plain(15) tc lt 26 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(0, 0.001, 2000, 1000000)
    set margins at screen X(411), at screen X(665), at screen Y(351), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "500" 500, "1,000" 1000, "1,500" 1500, "2,000" 2000) }
    if (same_y) { set ytics ("" 0.01, "" 1, "" 100, "" 10000, "" 1000000) }
    if (shown(1540, 31622.78)) { set label "0 of 24" at first 1540, 31622.78 offset screen X(0.0), up(9.5) center font plain(15) tc lt 26 front }
    if (shown(1540, 31622.78)) { set label "blow up" at first 1540, 31622.78 offset screen X(0.0), up(-9.5) center font plain(15) tc lt 26 front }
    eval plot_2; eval clear_panel

    eval axes_3
    eval measure(0, 0.001, 20000, 1000000)
    set margins at screen X(711), at screen X(965), at screen Y(351), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "5,000" 5000, "10,000" 10000, "15,000" 15000, "20,000" 20000) }
    if (same_y) { set ytics ("" 0.01, "" 1, "" 100, "" 10000, "" 1000000) }
    if (shown(15400, 31622.78)) { set label "0 of 24" at first 15400, 31622.78 offset screen X(0.0), up(9.5) center font plain(15) tc lt 26 front }
    if (shown(15400, 31622.78)) { set label "blow up" at first 15400, 31622.78 offset screen X(0.0), up(-9.5) center font plain(15) tc lt 26 front }
    set label "A small network can blow up on Baird's star, at a step size that it survives without the triad" at screen X(14.0), Y(20.5) left font bold(17) tc lt 26 front
    set label "Baird's star, one line a run. The third ingredient, approximation, is the network itself." at screen X(14.0), Y(45.5) left font plain(15) tc lt 27 front
    set label "All three" at screen X(238.0), Y(73.5) center font plain(15) tc lt 26 front
    set label "No bootstrapping" at screen X(538.0), Y(73.5) center font plain(15) tc lt 26 front
    set label "On-policy (longer runs)" at screen X(838.0), Y(73.5) center font plain(15) tc lt 26 front
    set label "value error (log scale)" at screen X(23.4), Y(221.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "updates" at screen X(238.0), Y(388.5) center font plain(15) tc lt 26 front
    set label "updates" at screen X(538.0), Y(388.5) center font plain(15) tc lt 26 front
    set label "updates" at screen X(838.0), Y(388.5) center font plain(15) tc lt 26 front
    set label "γ = 0.99, α = 0.01. Value error: distance from the true values." at screen X(14.0), Y(414.0) left font plain(13) tc lt 27 front
    eval plot_3; eval clear_panel
    unset multiplot
    unset output
}

# The same for a phone.
width = 360.0
height = 1057.0
do for [format in phone_formats] {
    eval terminal(format, 12)
    set output name . '.phone.' . format
    set multiplot

    eval axes_1
    eval measure(0, 0.001, 2000, 1000000)
    set margins at screen X(75), at screen X(327), at screen Y(361), at screen Y(151)
    if (same_x) { set xtics ("0" 0, "500" 500, "1,000" 1000, "1,500" 1500, "2,000" 2000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (shown(1540, 31622.78)) { set label "11 of 24" at first 1540, 31622.78 offset screen X(0.0), up(8.0) center font plain(13) tc lt 26 front }
    if (shown(1540, 31622.78)) { set label "blow up" at first 1540, 31622.78 offset screen X(0.0), up(-8.0) center font plain(13) tc lt 26 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(0, 0.001, 2000, 1000000)
    set margins at screen X(75), at screen X(327), at screen Y(665), at screen Y(455)
    if (same_x) { set xtics ("0" 0, "500" 500, "1,000" 1000, "1,500" 1500, "2,000" 2000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (shown(1540, 31622.78)) { set label "0 of 24" at first 1540, 31622.78 offset screen X(0.0), up(8.0) center font plain(13) tc lt 26 front }
    if (shown(1540, 31622.78)) { set label "blow up" at first 1540, 31622.78 offset screen X(0.0), up(-8.0) center font plain(13) tc lt 26 front }
    eval plot_2; eval clear_panel

    eval axes_3
    eval measure(0, 0.001, 20000, 1000000)
    set margins at screen X(75), at screen X(327), at screen Y(969), at screen Y(759)
    if (same_x) { set xtics ("0" 0, "5,000" 5000, "10,000" 10000, "15,000" 15000, "20,000" 20000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (shown(15400, 31622.78)) { set label "0 of 24" at first 15400, 31622.78 offset screen X(0.0), up(8.0) center font plain(13) tc lt 26 front }
    if (shown(15400, 31622.78)) { set label "blow up" at first 15400, 31622.78 offset screen X(0.0), up(-8.0) center font plain(13) tc lt 26 front }
    set label "A small network can blow up on" at screen X(6.0), Y(19.0) left font bold(14) tc lt 26 front
    set label "Baird's star, at a step size that" at screen X(6.0), Y(37.0) left font bold(14) tc lt 26 front
    set label "it survives without the triad" at screen X(6.0), Y(55.0) left font bold(14) tc lt 26 front
    set label "Baird's star, one line a run. The third" at screen X(6.0), Y(77.0) left font plain(13) tc lt 27 front
    set label "ingredient, approximation, is the network itself." at screen X(6.0), Y(93.0) left font plain(13) tc lt 27 front
    set label "All three" at screen X(6.0), Y(114.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(134.5) left font plain(12) tc lt 27 front
    set label "updates" at screen X(201.0), Y(394.0) center font plain(13) tc lt 26 front
    set label "No bootstrapping" at screen X(6.0), Y(418.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(438.5) left font plain(12) tc lt 27 front
    set label "updates" at screen X(201.0), Y(698.0) center font plain(13) tc lt 26 front
    set label "On-policy (longer runs)" at screen X(6.0), Y(722.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(742.5) left font plain(12) tc lt 27 front
    set label "updates" at screen X(201.0), Y(1002.0) center font plain(13) tc lt 26 front
    set label "γ = 0.99, α = 0.01. Value error:" at screen X(6.0), Y(1025.5) left font plain(12) tc lt 27 front
    set label "distance from the true values." at screen X(6.0), Y(1040.5) left font plain(12) tc lt 27 front
    eval plot_3; eval clear_panel
    unset multiplot
    unset output
}

# Renews the copies that the page saves.
if (formats eq 'svg png pdf') { system 'for kind in svg png pdf; do echo "document.currentScript.$kind = \"$(base64 <neural-runs.$kind | tr -d "\n")\";"; done >neural-runs.js' }

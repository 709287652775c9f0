# Redraw with: gnuplot moving-loss.gp

name = 'moving-loss'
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
plot data using (get("weight_w")):(get("squared_distance_to_the_full_return")) with table \
    if (is("panel", "Full returns: one fixed bowl") && is("series", "start of an update"))
unset table
set table $curve_2 separator comma
plot data using (get("weight_w")):(get("squared_distance_to_the_current_td_target")) with table \
    if (is("panel", "TD: each step moves the bowl") && is("series", "start of an update"))
unset table
$curve_3 << END
-10,100
-9.35,87.4225
-8.7,75.69
-8.05,64.8025
-7.4,54.76
-6.75,45.5625
-6.1,37.21
-5.45,29.7025
-4.8,23.04
-4.15,17.2225
-3.5,12.25
-2.85,8.1225
-2.2,4.84
-1.55,2.4025
-0.9,0.81
-0.25,0.0625
0.4,0.16
1.05,1.1025
1.7,2.89
2.35,5.5225
3,9
3.65,13.3225
4.3,18.49
4.95,24.5025
5.6,31.36
6.25,39.0625
6.9,47.61
7.55,57.0025
8.2,67.24
8.85,78.3225
9.5,90.25
10.15,103.0225
10.8,116.64
11.45,131.1025
12.1,146.41
12.75,162.5625
13.4,179.56
14.05,197.4025
14.7,216.09
15.35,235.6225
16,256
END
$curve_4 << END
10,100
9.875,97.515625
9.75,95.0625
9.625,92.640625
9.5,90.25
9.375,87.890625
9.25,85.5625
9.125,83.265625
9,81
8.875,78.765625
8.75,76.5625
8.625,74.390625
8.5,72.25
8.375,70.140625
8.25,68.0625
8.125,66.015625
8,64
7.875,62.015625
7.75,60.0625
7.625,58.140625
7.5,56.25
7.375,54.390625
7.25,52.5625
7.125,50.765625
7,49
6.875,47.265625
6.75,45.5625
6.625,43.890625
6.5,42.25
6.375,40.640625
6.25,39.0625
6.125,37.515625
6,36
5.875,34.515625
5.75,33.0625
5.625,31.640625
5.5,30.25
5.375,28.890625
5.25,27.5625
5.125,26.265625
5,25
END
$curve_5 << END
5,25
4.9375,24.37890625
4.875,23.765625
4.8125,23.16015625
4.75,22.5625
4.6875,21.97265625
4.625,21.390625
4.5625,20.81640625
4.5,20.25
4.4375,19.69140625
4.375,19.140625
4.3125,18.59765625
4.25,18.0625
4.1875,17.53515625
4.125,17.015625
4.0625,16.50390625
4,16
3.9375,15.50390625
3.875,15.015625
3.8125,14.53515625
3.75,14.0625
3.6875,13.59765625
3.625,13.140625
3.5625,12.69140625
3.5,12.25
3.4375,11.81640625
3.375,11.390625
3.3125,10.97265625
3.25,10.5625
3.1875,10.16015625
3.125,9.765625
3.0625,9.37890625
3,9
2.9375,8.62890625
2.875,8.265625
2.8125,7.91015625
2.75,7.5625
2.6875,7.22265625
2.625,6.890625
2.5625,6.56640625
2.5,6.25
END
$curve_6 << END
2.5,6.25
2.46875,6.094726562
2.4375,5.94140625
2.40625,5.790039062
2.375,5.640625
2.34375,5.493164062
2.3125,5.34765625
2.28125,5.204101562
2.25,5.0625
2.21875,4.922851562
2.1875,4.78515625
2.15625,4.649414062
2.125,4.515625
2.09375,4.383789062
2.0625,4.25390625
2.03125,4.125976562
2,4
1.96875,3.875976562
1.9375,3.75390625
1.90625,3.633789062
1.875,3.515625
1.84375,3.399414062
1.8125,3.28515625
1.78125,3.172851562
1.75,3.0625
1.71875,2.954101562
1.6875,2.84765625
1.65625,2.743164062
1.625,2.640625
1.59375,2.540039062
1.5625,2.44140625
1.53125,2.344726562
1.5,2.25
1.46875,2.157226562
1.4375,2.06640625
1.40625,1.977539062
1.375,1.890625
1.34375,1.805664062
1.3125,1.72265625
1.28125,1.641601562
1.25,1.5625
END
$curve_7 << END
8,100
8.4,92.16
8.8,84.64
9.2,77.44
9.6,70.56
10,64
10.4,57.76
10.8,51.84
11.2,46.24
11.6,40.96
12,36
12.4,31.36
12.8,27.04
13.2,23.04
13.6,19.36
14,16
14.4,12.96
14.8,10.24
15.2,7.84
15.6,5.76
16,4
16.4,2.56
16.8,1.44
17.2,0.64
17.6,0.16
18,0
18.4,0.16
18.8,0.64
19.2,1.44
19.6,2.56
20,4
20.4,5.76
20.8,7.84
21.2,10.24
21.6,12.96
22,16
22.4,19.36
22.8,23.04
23.2,27.04
23.6,31.36
24,36
END
$curve_8 << END
10,64
10.1,62.41
10.2,60.84
10.3,59.29
10.4,57.76
10.5,56.25
10.6,54.76
10.7,53.29
10.8,51.84
10.9,50.41
11,49
11.1,47.61
11.2,46.24
11.3,44.89
11.4,43.56
11.5,42.25
11.6,40.96
11.7,39.69
11.8,38.44
11.9,37.21
12,36
12.1,34.81
12.2,33.64
12.3,32.49
12.4,31.36
12.5,30.25
12.6,29.16
12.7,28.09
12.8,27.04
12.9,26.01
13,25
13.1,24.01
13.2,23.04
13.3,22.09
13.4,21.16
13.5,20.25
13.6,19.36
13.7,18.49
13.8,17.64
13.9,16.81
14,16
END
$curve_9 << END
12,174.24
12.48,161.7984
12.96,149.8176
13.44,138.2976
13.92,127.2384
14.4,116.64
14.88,106.5024
15.36,96.8256
15.84,87.6096
16.32,78.8544
16.8,70.56
17.28,62.7264
17.76,55.3536
18.24,48.4416
18.72,41.9904
19.2,36
19.68,30.4704
20.16,25.4016
20.64,20.7936
21.12,16.6464
21.6,12.96
22.08,9.7344
22.56,6.9696
23.04,4.6656
23.52,2.8224
24,1.44
24.48,0.5184
24.96,0.0576
25.44,0.0576
25.92,0.5184
26.4,1.44
26.88,2.8224
27.36,4.6656
27.84,6.9696
28.32,9.7344
28.8,12.96
29.28,16.6464
29.76,20.7936
30.24,25.4016
30.72,30.4704
31.2,36
END
$curve_10 << END
14,125.44
14.14,122.3236
14.28,119.2464
14.42,116.2084
14.56,113.2096
14.7,110.25
14.84,107.3296
14.98,104.4484
15.12,101.6064
15.26,98.8036
15.4,96.04
15.54,93.3156
15.68,90.6304
15.82,87.9844
15.96,85.3776
16.1,82.81
16.24,80.2816
16.38,77.7924
16.52,75.3424
16.66,72.9316
16.8,70.56
16.94,68.2276
17.08,65.9344
17.22,63.6804
17.36,61.4656
17.5,59.29
17.64,57.1536
17.78,55.0564
17.92,52.9984
18.06,50.9796
18.2,49
18.34,47.0596
18.48,45.1584
18.62,43.2964
18.76,41.4736
18.9,39.69
19.04,37.9456
19.18,36.2404
19.32,34.5744
19.46,32.9476
19.6,31.36
END
$curve_11 << END
17.6,312.5824
18.192,291.999744
18.784,272.118016
19.376,252.937216
19.968,234.457344
20.56,216.6784
21.152,199.600384
21.744,183.223296
22.336,167.547136
22.928,152.571904
23.52,138.2976
24.112,124.724224
24.704,111.851776
25.296,99.680256
25.888,88.209664
26.48,77.44
27.072,67.371264
27.664,58.003456
28.256,49.336576
28.848,41.370624
29.44,34.1056
30.032,27.541504
30.624,21.678336
31.216,16.516096
31.808,12.054784
32.4,8.2944
32.992,5.234944
33.584,2.876416
34.176,1.218816
34.768,0.262144
35.36,0.0064
35.952,0.451584
36.544,1.597696
37.136,3.444736
37.728,5.992704
38.32,9.2416
38.912,13.191424
39.504,17.842176
40.096,23.193856
40.688,29.246464
41.28,36
END
$curve_12 << END
19.6,245.8624
19.796,239.754256
19.992,233.722944
20.188,227.768464
20.384,221.890816
20.58,216.09
20.776,210.366016
20.972,204.718864
21.168,199.148544
21.364,193.655056
21.56,188.2384
21.756,182.898576
21.952,177.635584
22.148,172.449424
22.344,167.340096
22.54,162.3076
22.736,157.351936
22.932,152.473104
23.128,147.671104
23.324,142.945936
23.52,138.2976
23.716,133.726096
23.912,129.231424
24.108,124.813584
24.304,120.472576
24.5,116.2084
24.696,112.021056
24.892,107.910544
25.088,103.876864
25.284,99.920016
25.48,96.04
25.676,92.236816
25.872,88.510464
26.068,84.860944
26.264,81.288256
26.46,77.7924
26.656,74.373376
26.852,71.031184
27.048,67.765824
27.244,64.577296
27.44,61.4656
END
set datafile nocolumnheaders

# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.
# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its line.
axes_1 = '\
    set xrange [-6:42]; \
    set yrange [0:300]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_1 = '\
    eval mark(0, "lt 27 lw 1.2 dt (1, 3)"); \
    plot $curve_3 using ($1):(near($2)) with lines lt 24 lw 1, \
        $curve_4 using ($1):(near($2)) with lines lt 22, \
        $curve_5 using ($1):(near($2)) with lines lt 22, \
        $curve_6 using ($1):(near($2)) with lines lt 22, \
        $curve_1 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85'

axes_2 = '\
    set xrange [-6:42]; \
    set yrange [0:300]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_2 = '\
    eval mark(0, "lt 27 lw 1.2 dt (1, 3)"); \
    plot $curve_7 using ($1):(near($2)) with lines lt 24 lw 1, \
        $curve_9 using ($1):(near($2)) with lines lt 24 lw 1, \
        $curve_11 using ($1):(near($2)) with lines lt 24 lw 1, \
        $curve_8 using ($1):(near($2)) with lines lt 21, \
        $curve_10 using ($1):(near($2)) with lines lt 21, \
        $curve_12 using ($1):(near($2)) with lines lt 21, \
        $curve_2 using ($1):(near($2)) with points lt 21 lw 1.3 pt 7 ps 0.85'

# To draw less: gnuplot -e "formats = 'svg'; phone_formats = ''" moving-loss.gp
if (!exists('formats')) { formats = 'svg png pdf' }
if (!exists('phone_formats')) { phone_formats = 'svg' }
width = 900.0
height = 491.0
do for [format in formats] {
    eval terminal(format, 14)
    set output name . '.' . format
    set multiplot

    eval axes_1
    eval measure(-6, 0, 42, 300)
    set margins at screen X(78), at screen X(428), at screen Y(411), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "10" 10, "20" 20, "30" 30, "40" 40) }
    if (same_y) { set ytics ("0" 0, "50" 50, "100" 100, "150" 150, "200" 200, "250" 250, "300" 300) }
    if (shown(5, 100)) { set label "step 1" at first 5, 100 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 277.6398)) { set label "right answer" at first 0, 277.6398 offset screen X(6.0), up(0.0) left font plain(15) tc lt 27 front }
    if (shown(5.25, 27.5625)) { set arrow from 5.25, 27.5625 to 5, 25 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    if (shown(2.625, 6.890625)) { set arrow from 2.625, 6.890625 to 2.5, 6.25 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(-6, 0, 42, 300)
    set margins at screen X(518), at screen X(868), at screen Y(411), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "10" 10, "20" 20, "30" 30, "40" 40) }
    if (same_y) { set ytics ("0" 0, "50" 50, "100" 100, "150" 150, "200" 200, "250" 250, "300" 300) }
    if (shown(5, 64)) { set label "step 1" at first 5, 64 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(9, 125.44)) { set label "step 2" at first 9, 125.44 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(14.6, 245.8624)) { set label "step 3" at first 14.6, 245.8624 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(32, 200)) { set label "↑ the TD target" at first 32, 200 offset screen X(0.0), up(9.5) center font plain(15) tc lt 26 front }
    if (shown(32, 200)) { set label "moves away" at first 32, 200 offset screen X(0.0), up(-9.5) center font plain(15) tc lt 26 front }
    if (shown(0, 277.6398)) { set label "right answer" at first 0, 277.6398 offset screen X(6.0), up(0.0) left font plain(15) tc lt 27 front }
    if (shown(13.8, 17.64)) { set arrow from 13.8, 17.64 to 14, 16 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    if (shown(19.32, 34.5744)) { set arrow from 19.32, 34.5744 to 19.6, 31.36 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    if (shown(14, 16)) { set arrow from 14, 16 to 14, 120.44 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    if (shown(27.048, 67.76582)) { set arrow from 27.048, 67.76582 to 27.44, 61.4656 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    if (shown(19.6, 31.36)) { set arrow from 19.6, 31.36 to 19.6, 240.8624 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    set label "Every TD step can go downhill while the weight runs away from the right answer" at screen X(14.0), Y(20.5) left font bold(17) tc lt 26 front
    set label "Updating only a state worth w, which leads to one worth 2w" at screen X(14.0), Y(45.5) left font plain(15) tc lt 27 front
    set label "Full returns: one fixed bowl" at screen X(253.0), Y(73.5) center font plain(15) tc lt 26 front
    set label "TD: each step moves the bowl" at screen X(693.0), Y(73.5) center font plain(15) tc lt 26 front
    set label "squared distance to the full return" at screen X(23.6), Y(251.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "weight w" at screen X(253.0), Y(448.5) center font plain(15) tc lt 26 front
    set label "squared distance to the current TD target" at screen X(463.6), Y(251.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "weight w" at screen X(693.0), Y(448.5) center font plain(15) tc lt 26 front
    set label "γ = 0.9, α = 0.5. Expected update: each step replaced by its average." at screen X(14.0), Y(474.0) left font plain(13) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# The same for a phone.
width = 360.0
height = 735.0
do for [format in phone_formats] {
    eval terminal(format, 12)
    set output name . '.phone.' . format
    set multiplot

    eval axes_1
    eval measure(-6, 0, 42, 300)
    set margins at screen X(47), at screen X(327), at screen Y(343), at screen Y(133)
    if (same_x) { set xtics ("0" 0, "10" 10, "20" 20, "30" 30, "40" 40) }
    if (same_y) { set ytics ("0" 0, "50" 50, "100" 100, "150" 150, "200" 200, "250" 250, "300" 300) }
    if (shown(5, 100)) { set label "step 1" at first 5, 100 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 277.3585)) { set label "right answer" at first 0, 277.3585 offset screen X(6.0), up(0.0) left font plain(13) tc lt 27 front }
    if (shown(5.25, 27.5625)) { set arrow from 5.25, 27.5625 to 5, 25 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(-6, 0, 42, 300)
    set margins at screen X(47), at screen X(327), at screen Y(647), at screen Y(437)
    if (same_x) { set xtics ("0" 0, "10" 10, "20" 20, "30" 30, "40" 40) }
    if (same_y) { set ytics ("0" 0, "50" 50, "100" 100, "150" 150, "200" 200, "250" 250, "300" 300) }
    if (shown(5, 64)) { set label "step 1" at first 5, 64 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(9, 125.44)) { set label "step 2" at first 9, 125.44 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(14.6, 245.8624)) { set label "step 3" at first 14.6, 245.8624 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(32, 200)) { set label "↑ the TD target" at first 32, 200 offset screen X(0.0), up(8.0) center font plain(13) tc lt 26 front }
    if (shown(32, 200)) { set label "moves away" at first 32, 200 offset screen X(0.0), up(-8.0) center font plain(13) tc lt 26 front }
    if (shown(0, 277.3585)) { set label "right answer" at first 0, 277.3585 offset screen X(6.0), up(0.0) left font plain(13) tc lt 27 front }
    if (shown(13.8, 17.64)) { set arrow from 13.8, 17.64 to 14, 16 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    if (shown(19.32, 34.5744)) { set arrow from 19.32, 34.5744 to 19.6, 31.36 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    if (shown(14, 16)) { set arrow from 14, 16 to 14, 120.44 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    if (shown(27.048, 67.76582)) { set arrow from 27.048, 67.76582 to 27.44, 61.4656 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    if (shown(19.6, 31.36)) { set arrow from 19.6, 31.36 to 19.6, 240.8624 lt 26 lw 1.4 head filled size screen X(9), 22 fixed front }
    set label "Every TD step can go downhill while the" at screen X(6.0), Y(19.0) left font bold(14) tc lt 26 front
    set label "weight runs away from the right answer" at screen X(6.0), Y(37.0) left font bold(14) tc lt 26 front
    set label "Updating only a state worth w," at screen X(6.0), Y(59.0) left font plain(13) tc lt 27 front
    set label "which leads to one worth 2w" at screen X(6.0), Y(75.0) left font plain(13) tc lt 27 front
    set label "Full returns: one fixed bowl" at screen X(6.0), Y(96.0) left font bold(13) tc lt 26 front
    set label "squared distance to the full return" at screen X(6.0), Y(116.5) left font plain(12) tc lt 27 front
    set label "weight w" at screen X(187.0), Y(376.0) center font plain(13) tc lt 26 front
    set label "TD: each step moves the bowl" at screen X(6.0), Y(400.0) left font bold(13) tc lt 26 front
    set label "squared distance to the current TD target" at screen X(6.0), Y(420.5) left font plain(12) tc lt 27 front
    set label "weight w" at screen X(187.0), Y(680.0) center font plain(13) tc lt 26 front
    set label "γ = 0.9, α = 0.5. Expected update:" at screen X(6.0), Y(703.5) left font plain(12) tc lt 27 front
    set label "each step replaced by its average." at screen X(6.0), Y(718.5) left font plain(12) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# Renews the copies that the page saves.
if (formats eq 'svg png pdf') { system 'for kind in svg png pdf; do echo "document.currentScript.$kind = \"$(base64 <moving-loss.$kind | tr -d "\n")\";"; done >moving-loss.js' }

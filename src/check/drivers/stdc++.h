// A stand-in for the header of this name that only GCC has.
#include <keypar_usual.h>

#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <memory>
#include <optional>
#include <random>
#include <regex>
#include <string_view>

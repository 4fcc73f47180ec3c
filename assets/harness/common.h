/* Comes before every student's source: the headers that are often forgotten. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE 1
#endif
#if defined _WIN32 && !defined _WIN32_WINNT
/* The first MinGW hides whatever is newer than Windows 2000. */
#define _WIN32_WINNT 0x0601
#endif
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

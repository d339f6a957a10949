//go:build !android

package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void hush(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// Where there is no device, ALSA would fill the terminal with its attempts to find one.
func init() { C.hush() }

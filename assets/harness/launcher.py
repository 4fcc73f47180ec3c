# A student's script and its modules in one file. MAIN and SOURCES are written above by jeux.
import importlib.util
import linecache
import os.path
import sys
import traceback
import types


def run(path, module):
    source = SOURCES[path]
    linecache.cache[path] = (len(source), None, source.splitlines(True), path)
    module.__file__ = path
    exec(compile(source, path, "exec"), module.__dict__)


class Modules:
    # The student's system may ignore the case of file names.
    paths = {path.lower(): path for path in SOURCES}

    def find_spec(self, name, path=None, target=None):
        stem = "/".join(filter(None, [os.path.dirname(MAIN), *name.split(".")])).lower()
        is_package = any(path.startswith(stem + "/") for path in self.paths)
        found = self.paths.get(stem + "/__init__.py") or self.paths.get(stem + ".py")
        if found or is_package:
            return importlib.util.spec_from_loader(name, self, origin=found, is_package=is_package)

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        if module.__spec__.origin:
            run(module.__spec__.origin, module)


# Other students' bots may lie beside this file.
sys.path[:] = [path for path in sys.path if path != os.path.dirname(os.path.realpath(__file__))]
sys.meta_path.append(Modules())
launcher, sys.modules["__main__"] = sys.modules["__main__"], types.ModuleType("__main__")
try:
    run(MAIN, sys.modules["__main__"])
except Exception as error:
    traceback.print_exception(type(error), error, error.__traceback__.tb_next.tb_next)
    sys.exit(1)

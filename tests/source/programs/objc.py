"""The shared program in Objective-C, and what is particular to it."""

from tests.source.samples import Sample

PROGRAM = """\
#import <net/client.h> // @import
// [web get:@"comment"]
NSString *note = @"é [web get:string]";
/// Documented.
@interface Store : Base // @class
@property int size;
@end
@implementation Store
- (void)load:(NSArray *)key { // @function
    for (id item in key) {
        [web get:@"a"]; // @call
    }
    [web Request:key timeout:5]; // @options
    @try { run(); }
    @catch (NSException *error) { // @handler
        @throw [Missing exceptionWithInfo:@{@"cause": error}]; // @chained
        @throw [Missing exceptionWithName:error.name]; // @unchained
    }
    @catch (...) {} // @empty
}
@end
"""

# There are no namespaces: an import brings in all names, and none is qualified.
SPELLS = {
    "import": {"alias": None, "form": "wildcard"},
    "class": {"bases": "Base"},
    "public": {"bases": "Base"},
    "call": {"name": "web.get"},
}
SAMPLES = [Sample("Store.m", "net/client.h", PROGRAM, spells=SPELLS)]

HEADER = """\
NS_ASSUME_NONNULL_BEGIN
typedef NS_ENUM(NSInteger, Mode) { ModeA };
typedef NSString *Key NS_STRING_ENUM;
LIB_EXTERN NSString *Describe(Mode mode);
@interface A : B
- (void)f API_DEPRECATED_WITH_REPLACEMENT("g:)", ios(8.0, 9.0));
@end
NS_ASSUME_NONNULL_END"""

BRANCHES = """\
@implementation A
EXPORT_MODULE();
EXPORT_METHOD(run : (int)times) { [self run]; }
#if MAC
- (void)f {
#else
- (void)f:(int)a {
#endif
    [self stop];
}
@end"""

DETAILS = [
    ("a.m", f"#import <Foundation/Foundation.h>\n{code}", kind, expected)
    for code, kind, expected in [
        ("@import UIKit.UIView;", "import", {"specifier": "UIKit.UIView"}),
        ('#import "Foo/Bar.h"', "import", {"specifier": "Foo/Bar.h"}),
        ("void f() { [a b:x c:y]; }", "call", {"name": "a.b", "keywords": "b", "values": "c=y"}),
        ("void f() { [[A alloc] init]; }", "call", {"name": "A.alloc().init", "constructs": True}),
        ('void f() { [self.a b:@"%d", 1]; }', "call", {"name": "self.a.b", "arguments": 2}),
        ('void f() { NSLog(@"a"); }', "call", {"name": "NSLog", "text": "a", "function": "f"}),
        ("void f() { @synchronized(a) { g(); } }", "call", {"inside": "with"}),
        ('void f() { [NSException raise:a format:@"b"]; }', "raise", {"name": "NSException"}),
        ("void f() { @try {} @catch (A *e) { @throw e; } }", "raise", {"handling": False}),
        ("void f() { @try {} @catch (A *e) {} }", "handler", {"catches": "A"}),
        ("@interface A (Extra) <P>\n@end", "class", {"name": "A", "bases": "P"}),
        ("@protocol P <Q>\n@optional\n- (void)f;\n@end", "class", {"bases": "Q", "members": "f"}),
        ("@interface A : B\n@property void (^done)(int);\n@end", "class", {"members": "done"}),
        ("API_AVAILABLE(ios(9))\n@interface A : B\n@end", "class", {"decorators": "API_AVAILABLE"}),
        ("static char *f(int *a) {}", "function", {"returns": "char *", "exported": False}),
        (HEADER, "function", {"name": "f", "class": "A"}),
        (BRANCHES, "call", {"name": "self.run", "class": "A"}),
        (BRANCHES, "call", {"name": "self.stop", "function": "f"}),
    ]
]

import Foundation
import VitrineFiles
import VitrineGeometry
import VitrineProject

/// Slices an app, and compiles its modules into a program that can draw its previews and classes.
package struct Compilation {
    private let app: App
    private let scope: SliceRequest.Scope
    private let contents: [Data]
    private let toolkit: Toolkit
    private let cache: ProgramCache

    package init(of app: App, scope: SliceRequest.Scope) throws {
        self.app = app
        self.scope = scope
        contents = try Self.contents(of: app)
        toolkit = try Toolkit.find()
        cache = try ProgramCache()
    }

    /// The program from the cache, or else a new one.
    ///
    /// - Parameters:
    ///   - progress: Told of each piece of work that has to be waited for.
    ///   - finish: May add files to a new program's folder, before any other process can see it.
    package func program(progress: (String) -> Void, finish: (CompiledProgram) throws -> Void) throws -> CompiledProgram
    {
        let folder = try cache.folder(for: key, on: .programs) { draft in
            try cache.withDraft { work in try make(in: draft, using: work, progress: progress) }
            try finish(CompiledProgram(of: app, in: draft, toolkit: toolkit, cache: cache))
        }
        return try CompiledProgram(of: app, in: folder, toolkit: toolkit, cache: cache)
    }

    /// The files whose text decides what the program has. A nib does, since it names classes.
    private static func contents(of app: App) throws -> [Data] {
        let code = try app.modules.flatMap { $0.sources.map(\.path) + $0.dataModels }.map { try Files.read($0) }
        return code
            + app.modules.flatMap(\.resources).flatMap(ResourceFiles.nibs).map { (try? Files.read($0)) ?? Data() }
    }

    private var runner: Runner { scope == .snapshotTests ? .forTests : .forPictures }

    private var key: Digest {
        var digest = Digest()
        digest.add("\(toolkit.version) \(scope) \(app.application.name)")
        for module in app.modules {
            digest.add(module.settingsThatAffectItsCode)
            for source in module.sources { digest.add("\(source.path) \(source.isOptional)") }
            for nib in module.resources.flatMap(ResourceFiles.nibs) { digest.add(nib) }
        }
        for bytes in contents {
            digest.add("\(bytes.count)")
            digest.add(bytes: bytes)
        }
        return digest
    }

    private func make(in folder: String, using work: String, progress: (String) -> Void) throws {
        progress("reading the sources")
        let unread = app.main.sources.map { SourceSummary(path: $0.path) }
        let translator = TranslatorProcess(toolkit: toolkit, cache: cache, summaries: unread)
        var slice: AppSlice = try translator.answer(to: .slice(SliceRequest(app: app, scope: scope, folder: work)))
        // A file that was saved meanwhile must not be kept under the key of what it held before.
        guard try Self.contents(of: app) == contents else {
            throw VitrineError("a Swift file changed while it was being read; try again")
        }
        var built: [BuiltModule] = []
        if slice.modules.contains(where: { !$0.sources.isEmpty }) {
            let compiler = ModuleCompiler(
                toolkit: toolkit, cache: cache, summaries: slice.summaries, mainName: app.main.name, runner: runner)
            let outcome = try compiler.build(slice.modules, progress: progress)
            built = outcome.built
            slice.problems += outcome.failures
            progress("linking")
            try link(built, into: Files.join(folder, CompiledProgram.executableName), using: work)
        }
        let record = CompiledProgram.Record(
            slice: slice, reports: Dictionary(built.map { ($0.module.name, $0.report) }) { $1 })
        try Files.write(JSONEncoder().encode(record), to: CompiledProgram.recordPath(in: folder))
    }

    private func link(_ modules: [BuiltModule], into executable: String, using work: String) throws {
        var objects = try modules.flatMap { built in
            try Files.names(in: built.folder).filter { $0.hasSuffix(".o") }.map { Files.join(built.folder, $0) }
        }
        // The driver writes its list of libraries beside the first object, where other processes would write theirs too.
        if let first = objects.first {
            objects[0] = Files.join(work, "first.o")
            try FileManager.default.createSymbolicLink(atPath: objects[0], withDestinationPath: first)
        }
        // Named as an input, the library comes before Foundation, some of whose symbols it replaces.
        let library = [
            Files.join(toolkit.folder, runner.libraryName), "-Xlinker", "-rpath", "-Xlinker", toolkit.folder,
        ]
        // The toolchain's own linker takes a third of the time that the system's does.
        // A symbol that is missing fails only the subjects that call it.
        let options = ["-o", executable, "-use-ld=lld", "-Xlinker", "--warn-unresolved-symbols"]
        let run = try Subprocess([toolkit.compiler] + options + objects + library)
        guard run.succeeded else { throw VitrineError("the linker failed:\n\(run.errors)") }
    }
}

extension App.Module {
    /// Resources are not among these, apart from the assets that become symbols.
    var settingsThatAffectItsCode: String {
        let assets = assetCatalogs.flatMap(ResourceFiles.assets)
        return "\(name) \(flags) \(isThirdParty) \(dependencies) \(mergedModules) \(assets)"
    }
}

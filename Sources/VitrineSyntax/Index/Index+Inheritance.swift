import SwiftSyntax

extension Index {
    /// The class and its superclasses, nearest first.
    func lineage(of type: TypeInfo) -> [TypeInfo] {
        closure(of: type) { $0.inherited.filter { $0.kind == .class } }
    }

    /// The protocols that the type conforms to, itself or through a superclass or another protocol.
    func protocols(of type: TypeInfo) -> [TypeInfo] { closure(of: type, \.inherited).filter { $0.kind == .protocol } }

    func optionalRequirements(of type: TypeInfo) -> [Method] {
        protocols(of: type).flatMap(\.methods).filter(\.isOptionalRequirement)
    }

    /// The type's subclasses in this module, direct or not.
    func subclasses(of type: TypeInfo) -> [TypeInfo] { subclassesByClass[ObjectIdentifier(type)] ?? [] }

    func findSubclasses() -> [ObjectIdentifier: [TypeInfo]] {
        var found: [ObjectIdentifier: [TypeInfo]] = [:]
        for type in types where type.kind == .class && type.declaration?.file.isImported == false {
            for ancestor in lineage(of: type).dropFirst() {
                found[ObjectIdentifier(ancestor), default: []].append(type)
            }
        }
        return found
    }

    /// Whether a class of that name is among the superclasses. That class need not be in the index.
    func inherits(_ type: TypeInfo, from name: String) -> Bool {
        lineage(of: type).contains { ancestor in
            let first = ancestor.declaration?.syntax.inheritanceClause?.inheritedTypes.first
            return ancestor !== type && ancestor.name == name || first?.type.names == [name]
        }
    }

    /// Whether the type adopts a delegate or data source protocol from a module that is not translated.
    func adoptsUnknownProtocol(_ type: TypeInfo) -> Bool {
        closure(of: type, \.inherited).contains { ancestor in
            ancestor.parts.contains { part in
                part.inheritedNames.contains { name in
                    (name.contains("Delegate") || name.contains("DataSource"))
                        && types(named: name, in: part.file, scope: ancestor.name).isEmpty
                }
            }
        }
    }

    /// The requirement that a method satisfies, if Objective-C could ask whether it is there.
    func requirement(metBy method: Method) -> Method? {
        let candidates = requirementsBySignature[method.signature, default: []].filter {
            $0.isOptionalRequirement || $0.part.syntax.attributes.has("objc")
        }
        guard !candidates.isEmpty else { return nil }
        return protocols(of: method.owner).lazy.compactMap { adopted in candidates.first { $0.owner === adopted } }
            .first
    }

    func findInherited(by type: TypeInfo) -> [TypeInfo] {
        type.parts.flatMap { part in
            part.inheritedNames.flatMap { types(named: $0, in: part.file, scope: type.name) }
        }
    }

    /// Source that does not compile may inherit in a circle.
    private func closure(of type: TypeInfo, _ next: (TypeInfo) -> [TypeInfo]) -> [TypeInfo] {
        var found = [type]
        var cursor = 0
        while cursor < found.count {
            for other in next(found[cursor]) where !found.contains(where: { $0 === other }) { found.append(other) }
            cursor += 1
        }
        return found
    }
}

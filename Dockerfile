FROM swift:6.3
COPY . /tmp/vitrine
RUN apt-get update && apt-get install -y make && make -C /tmp/vitrine install && rm -rf /tmp/vitrine
WORKDIR /work
ENTRYPOINT ["vitrine"]
